"""Puts the box together in space from the panels that fell out, shuts it, and packs it."""
