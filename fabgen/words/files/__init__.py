"""Reads users' tables and word lists. Each layout is known by something definite, and all that is left out is named."""
