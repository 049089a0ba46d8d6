"""Word Ravel: its rules, solver, cards, markers and pages."""
