"""Fonts, and fitting text to a box as outlines."""
