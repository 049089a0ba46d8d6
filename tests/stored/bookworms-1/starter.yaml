# A fabgen project. Remove the # before an option to change it; then run: fabgen build THIS_FILE
# Lengths are millimetres, or text such as 17in. Files are found beside this one.
format: 1                        # The version of this file's format. Optional.
# games: [bookworms, ravel]      # The games to make: bookworms, ravel or both.
language: en                     # A code from `fabgen list languages`.
# copies: 1                      # How many of each game to nest together.
# seed: 1                        # The same seed derives the same letter set.

# The laser.
machine:
  name: generic                  # One of `fabgen list machines`, or your own name with a bed.
  # bed: auto                    # The area that the beam can reach.
  # laser: auto                  # The kind of laser.
  # watts: auto                  # Optical power; scales the cut speed.
  # travel_speed: auto           # Speed with the beam off, for the time estimate.
  # acceleration: auto           # In mm/s², for the same.
  # cut_colour: auto             # The colour of cuts in the SVG.
  # score_colour: auto           # The colour of scored lines in the SVG.
  # outlines_only: auto          # For services: a DXF of closed, separate cut paths and no marks.

# The sheet material. Its speeds and powers are starting points: test them first.
material:
  name: plywood                  # One of `fabgen list materials`, or your own name with a kerf.
  # thickness: auto              # Measure it: slots follow it.
  # kerf: auto                   # The whole width of the cut.
  # colour: auto                 # Its colour in previews.
  # cut_speed: auto              # Speed for cutting.
  # cut_power: auto              # Power for cutting.
  # passes: 1                    # How often each cut is run.
  # score_speed: auto            # Speed for scored lines.
  # score_power: auto            # Power for scored lines.
  # engrave_speed: auto          # Speed for filled engraving.
  # engrave_power: auto          # Power for filled engraving.

# The sheets that parts are laid out on.
sheet:
  # size: auto                   # The bed, or a smaller sheet.
  # margin: 3                    # Left free along each edge.
  # gap: 2                       # Left between separate cuts.

# The BookWorms board.
board:
  # size: 431.8                  # Its side, assembled.
  # sections: auto               # [columns, rows]. Auto is four where they fit, else the fewest that do.

# BookWorms' tiles.
tiles:
  # file: null                   # Your own table (CSV, TSV, XLSX or YAML), cut as given.
  # total: 108                   # How many pieces a derived set has.
  # pin: {}                      # Counts that a derivation must keep, such as {QU: 1, E: 10}.
  # ban: []                      # Faces that a derivation must leave out, such as [Q, X].
  # blanks: 0                    # Blank spares to cut as well.
  # only: {}                     # Cut just these lost pieces again, such as [E, E, TH].
  # shape: book                  # Outline.
  # size: auto                   # Width and height; other shapes fit inside them. Auto is 21 × 25 for books, less on a small board.

# Word Ravel's cards.
cards:
  # file: null                   # Your own table (CSV, TSV, XLSX or YAML), cut as given.
  # total: 108                   # How many pieces a derived set has.
  # pin: {}                      # Counts that a derivation must keep, such as {QU: 1, E: 10}.
  # ban: []                      # Faces that a derivation must leave out, such as [Q, X].
  # blanks: 0                    # Blank spares to cut as well.
  # only: {}                     # Cut just these lost pieces again, such as [E, E, TH].
  # size: 42                     # The side of a laser-cut card.

# The vocabulary that letter sets are derived from.
words:
  # file: null                   # A word list. A long one replaces the language's own.
  # column: null                 # The heading or number of the column with the words, or `all`.
  # encoding: null               # The list's encoding, if it is guessed wrongly.
  # alphabet: []                 # The letters, for a language of your own: [A, B, CH].

# The rules that `fabgen rate` plays by. The last three are BookWorms' variants.
rules:
  # players: 3                   # How many play; BookWorms takes five at most.
  # vocabulary: 5000             # How many common words they know.
  # longest_word: null           # A limit, in letters.
  # scrambled: false             # A path may spell its word in any order.
  # any_pile_tile: false         # Any tile of a pile may join a word, not just the top one.

# The letters on tiles and cards.
lettering:
  # font: null                   # A TTF or OTF file to use instead of Fira Sans Bold.
  # style: engraved              # Filled letters, or outlines, which burn much faster.

# Play in the joints, read off `fabgen coupon`. More is looser.
fit:
  # joint: 0                     # The gap round each knob of the board's interlocks.
  # slot: 0                      # Added to the width and length of the pawns' slots.

# How outlines are cut.
cutting:
  # share_edges: true            # Neighbouring tiles and cards share one cut.
  # tabs: false                  # Leave small bridges that keep pieces from falling through the bed.
  # tab_width: 0.5               # A bridge's width.

# What is printed on paper.
print:
  # enabled: true                # Write the cards, the rules and the score sheets as PDF.
  # paper: a4                    # The paper in the printer.
  # card: square                 # In inches: 2.5 × 2.5, 2.5 × 3.5, 2.25 × 3.5 or 1.75 × 2.5.
  # backs: true                  # A page of backs follows each page of fronts.
  # flip: long-edge              # The edge on which the printer turns the paper.
  # offset: [0.0, 0.0]           # [across, down], as read off the test page. It moves the backs into line.
  # save_ink: false              # Lines in place of areas of colour.
  # services: []                 # Card images for game-crafter, makeplayingcards or both.
  # tabletop: false              # Deck sheets for Tabletop Simulator.
  # then_cut: false              # Pages with registration marks, and the files that cut them on a laser.
  # bookworms: false             # A paper BookWorms: the board, the tiles and fold-up pawns.
