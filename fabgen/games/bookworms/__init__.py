"""BookWorms: its rules, kernel, board, tiles, pawns, their art and its pages."""
