"""One narrow writer for each kind of file. Each returns bytes, the same for the same input."""
