"""Reads a language folder that a user has written, which unlike ours may have any fault."""
