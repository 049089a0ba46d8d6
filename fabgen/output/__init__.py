"""Writes all the files of a design into a folder, and describes them in a manifest."""
