"""Everything that a build prints, by its file's name. Pages are drawn only when they are asked for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from fabgen.paper import bookworms, thencut
from fabgen.paper.deck import Deck, Printed, printed_pieces
from fabgen.paper.impose import Grid, deck_pages, home_grid
from fabgen.paper.rules import Booklet
from fabgen.paper.testpage import printer_test
from fabgen.paper.wording import wording_for
from fabgen.parts.drawing import Drawing
from fabgen.parts.lettering import Typeface
from fabgen.settings.model import Settings
from fabgen.settings.values import TITLES
from fabgen.words.language import Language
from fabgen.words.letterset import LetterSet


@dataclass(frozen=True)
class Document:
    """A PDF. One that holds a set's pieces says where they lie, for the check."""

    file: str
    title: str
    pages: Callable[[], list[Drawing]]
    pieces: tuple[Printed, ...] = ()
    grid: Grid | None = None
    has_backs: bool = False
    cut_files: tuple[str, ...] = ()  # Without their endings: the cut file for each sheet of paper.


def documents(
    letters: LetterSet, made: LetterSet, typeface: Typeface, language: Language, settings: Settings
) -> Iterator[Document]:
    """`made` is what is printed of the set. Lost pieces need no rules."""
    game, options, wording = letters.game, settings.print, wording_for(language)
    is_whole, title = not settings.pieces(game).only, TITLES[game]
    if game == "ravel":
        yield from _decks(Deck.of(made, typeface, options, is_whole), settings)
        yield Document("print/test-page.pdf", "Printer test", partial(printer_test, options, wording))
    elif options.bookworms:
        pieces = printed_pieces(made)
        tiles = partial(bookworms.tile_pages, pieces, typeface, settings)
        yield Document(
            "print/bookworms-tiles.pdf", f"{title} tiles", tiles, tuple(pieces), bookworms.tile_grid(settings)
        )
        for name, draw in (("board", bookworms.board_pages), ("pawns", bookworms.pawn_pages)) if is_whole else ():
            yield Document(f"print/bookworms-{name}.pdf", f"{title} {name}", partial(draw, settings, wording))
    if is_whole and any(letters.counts):
        booklet = Booklet(letters, typeface, language, settings)
        yield Document(f"print/{game}-rules.pdf", f"{title} rules", booklet.rules)
        yield Document(f"print/{game}-scores.pdf", f"{title} score sheet", booklet.score_sheet)


def _decks(deck: Deck, settings: Settings) -> Iterator[Document]:
    options, grid = settings.print, home_grid(deck, settings.print)
    pages = partial(deck_pages, deck, grid, options)
    yield Document("print/cards.pdf", "Word Ravel cards", pages, deck.pieces, grid, options.backs)
    if options.then_cut:
        grid = thencut.marked_grid(deck, options)
        pages = partial(deck_pages, deck, grid, options, thencut.registration_marks(grid))
        stems = tuple(f"print/then-cut/{len(sheet)}-cards" for sheet in grid.sheets(deck.pieces))
        title = "Word Ravel cards with registration marks"
        yield Document("print/then-cut/cards.pdf", title, pages, deck.pieces, grid, options.backs, stems)
