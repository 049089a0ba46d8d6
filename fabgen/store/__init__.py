"""A build's folder: its manifest, opening it again, and replacing it safely."""
