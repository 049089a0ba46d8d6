"""What is printed for Word Ravel."""

from collections.abc import Iterator
from functools import partial

from fabgen.games.game import Order
from fabgen.games.ravel.deck import Deck, deck_pages
from fabgen.games.ravel.deck_images import service_images, tabletop_sheets
from fabgen.games.ravel.diagrams import Diagrams
from fabgen.games.ravel.example import worked_turn
from fabgen.games.ravel.hunt import deals_for
from fabgen.games.ravel.letters import CARDS, LENGTHS
from fabgen.games.ravel.rules import MOST_PLAYERS, POINTS_A_LETTER, SIDE, WORDS_TO_FINISH
from fabgen.geometry import colours
from fabgen.lettersets.hiding import Box
from fabgen.paper.booklet import Booklet
from fabgen.paper.hunt import Hunt, HuntSheet
from fabgen.paper.impose import grid_for, printed_pieces
from fabgen.paper.page import PAPERS
from fabgen.paper.printer_test import printer_test
from fabgen.paper.printouts import Document, ImageFolder, Imposition, Printout
from fabgen.paper.then_cut import marked_grid, registration_marks
from fabgen.paper.typesetting import Flow
from fabgen.paper.wording import wording_for
from fabgen.settings.model import Print


def deck_of(order: Order) -> Deck:
    return Deck.of(order.made, order.typeface, order.settings.print, order.dedication, with_markers=order.is_whole)


def printouts(order: Order) -> Iterator[Printout]:
    """Lost cards need no rules."""
    options, deck = order.settings.print, deck_of(order)
    yield _cards_for_scissors(deck, options)
    if options.then_cut:
        yield _cards_for_a_laser(deck, options)
    yield Document("print/test-page.pdf", "Printer test", partial(printer_test, options, wording_for(order.language)))
    if order.is_whole and any(order.letters.counts):
        yield Document("print/ravel-rules.pdf", "Word Ravel rules", partial(_rules, order))
        yield Document("print/ravel-scores.pdf", "Word Ravel score sheet", partial(_score_sheet, order))
    for service in dict.fromkeys(options.services):
        yield ImageFolder(f"print/{service}", "quantities.csv", partial(service_images, deck, service))
    if options.tabletop:
        yield ImageFolder("print/tabletop", "import.csv", partial(tabletop_sheets, deck))


def _cards_for_scissors(deck: Deck, options: Print) -> Document:
    grid = grid_for(PAPERS[options.paper], deck.size)
    pages, imposition = partial(deck_pages, deck, grid, options), Imposition(deck.pieces, grid, options.backs)
    return Document("print/cards.pdf", "Word Ravel cards", pages, imposition, picture="pictures/cards.png")


def _cards_for_a_laser(deck: Deck, options: Print) -> Document:
    grid = marked_grid(deck.size, options)
    pages = partial(deck_pages, deck, grid, options, registration_marks(grid))
    cut_files = tuple(f"print/then-cut/{len(sheet)}-cards" for sheet in grid.sheets(deck.pieces))
    imposition = Imposition(deck.pieces, grid, options.backs, cut_files)
    return Document("print/then-cut/cards.pdf", "Word Ravel cards with registration marks", pages, imposition)


def word_hunt(order: Order) -> Hunt:
    box, diagrams = Box(order.letters, order.language, LENGTHS), _diagrams(order)
    can_deal = order.letters.total >= SIDE**2
    sheets = tuple(
        HuntSheet(tuple(word.typed for word in deal.runs), diagrams.deal(deal), diagrams.answers(deal))
        for deal in (deals_for(order.short_list, box) if can_deal else ())
    )
    return Hunt(CARDS.kind, LENGTHS, colours.NAVY, wording_for(order.language), order.typeface.font, sheets)


def _diagrams(order: Order) -> Diagrams:
    return Diagrams(order.letters, order.typeface, order.settings.print.save_ink)


def _booklet(order: Order, diagrams: Diagrams) -> Booklet:
    first_with_bonus = {card.points: card for card in reversed(printed_pieces("card", order.letters))}
    ornament = diagrams.cards_in_a_row([first_with_bonus[bonus] for bonus in sorted(first_with_bonus)])
    return Booklet(
        CARDS.kind, wording_for(order.language), order.settings.print, colours.NAVY, ornament, order.typeface.casing
    )


def _rules(order: Order) -> Flow:
    diagrams = _diagrams(order)
    booklet = _booklet(order, diagrams)
    flow = booklet.opening()
    flow.heading(booklet.common["set_up"])
    flow.paragraph(booklet.words["set_up"].format(total=order.letters.total))
    booklet.add_turn(flow)
    example, before, turn, score = worked_turn(order.letters, order.language.examples)
    terms = [f"{len(example.word)} × {POINTS_A_LETTER}", *(str(card.points) for card in example.pieces if card.points)]
    booklet.add_example(flow, diagrams.turn(before, turn.shifts, [turn.run]), example, " + ".join(terms), score)
    booklet.add_closing(flow)
    return flow


def _score_sheet(order: Order) -> Flow:
    booklet = _booklet(order, _diagrams(order))
    return booklet.score_sheet(games=2, rows=WORDS_TO_FINISH, players=MOST_PLAYERS)
