"""The `Game` record, the table of games, and one package for each game."""
