"""Alphabets, vocabularies, letter sets, and the files in which users bring their own."""
