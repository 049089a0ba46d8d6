"""From parts to what the beam does: nesting, kerf, shared edges, order and time."""
