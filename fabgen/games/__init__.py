"""The rules of both games, and letter sets derived and rated by playing them. No geometry."""
