"""One reader for each cut format."""
