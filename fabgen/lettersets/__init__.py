"""A letter set's source, constraints, derivation, rating and summary, for any game that can be played."""
