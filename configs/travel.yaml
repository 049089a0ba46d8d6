# A 12-inch BookWorms with round tiles, which shrink with the board.
games: bookworms
board:
  size: 12in
tiles:
  shape: round
