"""What is printed for BookWorms."""

from collections.abc import Iterator
from functools import partial

from fabgen.games.bookworms.diagrams import Diagrams
from fabgen.games.bookworms.example import worked_turn
from fabgen.games.bookworms.field import COORDINATES, WORM_STARTS
from fabgen.games.bookworms.hunt import LENGTHS, starts_for
from fabgen.games.bookworms.junior import junior_rules
from fabgen.games.bookworms.letters import TILES
from fabgen.games.bookworms.paper_edition import board_pages, pawn_pages, tile_grid, tile_pages
from fabgen.games.bookworms.rules import dealt_of
from fabgen.games.game import Order
from fabgen.lettersets.hiding import OwnedPieces
from fabgen.lettersets.levels import EARLY, level_of
from fabgen.paper.booklet import Booklet
from fabgen.paper.examples import Example, examples_for
from fabgen.paper.hunt import Hunt, HuntPiece, HuntSheet
from fabgen.paper.impose import in_clean_pages, printed_pieces
from fabgen.paper.printouts import Document, Imposition
from fabgen.paper.typesetting import Flow

_GREEN = "#2f6b34"


def printouts(order: Order) -> Iterator[Document]:
    """Lost pieces need no rules."""
    if order.settings.print.bookworms:
        yield from _paper_edition(order)
    if order.is_whole and any(order.letters.counts):
        if level_of(order.settings.tiles) == EARLY and (example := _short_example(order)):
            pages = partial(junior_rules, _booklet(order), _diagrams(order), example)
            yield Document("print/bookworms-junior-rules.pdf", "BookWorms junior rules", pages)
        yield Document("print/bookworms-rules.pdf", "BookWorms rules", partial(_rules, order))
        yield Document("print/bookworms-scores.pdf", "BookWorms score sheet", partial(_score_sheet, order))


def word_hunt(order: Order) -> Hunt:
    diagrams, sheets = _diagrams(order), []
    for start in starts_for(order.short_list, OwnedPieces(order.letters, order.language, LENGTHS), order.settings.seed):
        words = tuple(each.spelt.typed for each in start.words)
        pieces = tuple(
            HuntPiece(order.letters.entries[tile.kind].face, COORDINATES[cell]) for cell, tile in start.board.items()
        )
        sheets.append(HuntSheet(words, pieces, diagrams.hunt_start(start), diagrams.hunt_answers(start)))
    return Hunt(TILES.kind, LENGTHS, _GREEN, order.wording, order.typeface.font, tuple(sheets))


def _paper_edition(order: Order) -> Iterator[Document]:
    options, tiles, board = order.settings.print, order.settings.tiles, order.settings.board
    grid, wording = tile_grid(tiles, options), order.wording
    pieces = in_clean_pages(printed_pieces("tile", order.made), grid, order.language)
    pages = partial(tile_pages, pieces, order.typeface, tiles, options)
    yield Document("print/bookworms-tiles.pdf", "BookWorms tiles", pages, Imposition(tuple(pieces), grid))
    if order.is_whole:
        picture = partial(board_pages, board, order.dedication, options, wording)
        yield Document("print/bookworms-board.pdf", "BookWorms board", picture, picture="pictures/board-page.png")
        yield Document("print/bookworms-pawns.pdf", "BookWorms pawns", partial(pawn_pages, board, options, wording))


def _diagrams(order: Order) -> Diagrams:
    return Diagrams(
        order.letters, order.settings.tiles, order.settings.board, order.typeface, order.settings.print.save_ink
    )


def _booklet(order: Order) -> Booklet:
    return Booklet(
        TILES.kind,
        order.wording,
        order.settings.print,
        _GREEN,
        _diagrams(order).pawns(),
        order.typeface.casing,
        order.language,
    )


def _rules(order: Order) -> Flow:
    booklet, diagrams, total = _booklet(order), _diagrams(order), order.letters.total
    flow = booklet.opening()
    steps = [text.format(total=total, dealt=dealt_of(total)) for text in booklet.words["set_up"]]
    flow.steps_beside(booklet.common["set_up"], steps, diagrams.set_up(), 112)
    booklet.add_turn(flow)
    for example in examples_for(order.letters, order.example_words, order.language):
        if (worked := worked_turn(order.letters, example)) is None:
            continue
        game, move = worked
        values = " + ".join(str(piece.points) for piece in example.pieces)
        booklet.add_example(flow, diagrams.worm_turn(game, move, booklet.words["pile"]), example, values, move.score)
        break
    booklet.add_closing(flow)
    return flow


def _short_example(order: Order) -> Example | None:
    short_words = [word for word in order.example_words if len(word) <= (EARLY.known.longest or 0)]
    return next(iter(examples_for(order.letters, short_words, order.language)), None)


def _score_sheet(order: Order) -> Flow:
    return _booklet(order).score_sheet(games=1, rows=2, players=len(WORM_STARTS), lines_above=11)
