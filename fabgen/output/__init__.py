"""One writer for each kind of file, and putting a build's folder in place."""
