"""From settings to sheets: everything about a build but its files."""

from dataclasses import dataclass

from fabgen import limits
from fabgen.games.choose import choose_letters, pieces_to_make
from fabgen.games.chosen import ChosenSet
from fabgen.laser.nest import nest, room_on_sheet
from fabgen.laser.sheet import Sheet
from fabgen.paper.plan import Document, documents
from fabgen.paper.wording import wording_for
from fabgen.parts.board import choose_division
from fabgen.parts.coupon import coupon_parts
from fabgen.parts.drawing import Drawing
from fabgen.parts.font import load_font
from fabgen.parts.kit import as_cut, bookworms_parts, ravel_parts, require_tiles_fit
from fabgen.parts.lettering import Typeface
from fabgen.parts.part import Part
from fabgen.parts.scenes import bookworms_scene, ravel_scene
from fabgen.progress import Progress, silent
from fabgen.settings.model import PIECES_KEY, Settings
from fabgen.settings.resolve import cautions
from fabgen.settings.values import Game
from fabgen.words.alphabet import language_for
from fabgen.words.letterset import LetterSet


@dataclass(frozen=True)
class CutSheet:
    folder: str
    number: int
    layout: Sheet

    @property
    def stem(self) -> str:
        return f"{self.folder}/sheet-{self.number:02}"


@dataclass(frozen=True)
class Kit:
    """One copy of one game. `made` is the set, or just its lost pieces, with any blank spares."""

    game: Game
    chosen: ChosenSet
    made: LetterSet
    typeface: Typeface
    parts: tuple[Part, ...]

    def scene(self, settings: Settings) -> Drawing:
        return (bookworms_scene if self.game == "bookworms" else ravel_scene)(self.parts, settings)


@dataclass(frozen=True)
class Design:
    settings: Settings
    kits: tuple[Kit, ...]
    sheets: tuple[CutSheet, ...]
    documents: tuple[Document, ...] = ()

    @property
    def notes(self) -> list[str]:
        notes = [note for kit in self.kits for note in kit.chosen.notes]
        if self.documents and wording_for(language_for(self.settings)).is_stand_in:
            notes.append("The rules are in English: fabgen has them in English, German, French and Spanish.")
        return list(dict.fromkeys(notes))

    @property
    def warnings(self) -> list[str]:
        return [
            *cautions(self.settings),
            *dict.fromkeys(each for kit in self.kits for each in kit.chosen.all_warnings),
        ]


def design_games(settings: Settings, progress: Progress = silent, *, rated: bool = True) -> Design:
    # What is quick to refuse comes before letter sets, which may take a minute to derive.
    font, division = load_font(settings.lettering.font), None
    if "bookworms" in settings.games:
        require_tiles_fit(settings)
        if not settings.tiles.only:
            division = choose_division(settings, room_on_sheet(settings))
            board = settings.board.model_copy(update={"sections": division.counts})
            settings = settings.model_copy(update={"board": board})
    kits = []
    for game in settings.games:
        chosen = choose_letters(settings, game, progress, rated=rated)
        made = pieces_to_make(settings, chosen.letters)
        if made.total * settings.copies > limits.PIECES_IN_ALL_COPIES:
            raise settings.refusal(
                f"that makes {made.total * settings.copies:,} {PIECES_KEY[game]}, and the limit is "
                f"{limits.PIECES_IN_ALL_COPIES:,}. Build fewer copies at a time.",
                "copies",
            )
        # From the whole set, so that a replacement matches the piece that was lost.
        typeface = Typeface.of(font, filter(None, chosen.letters.counts))
        if game == "bookworms":
            parts = bookworms_parts(settings, made, typeface, division)
        else:
            parts = ravel_parts(settings, made, typeface)
        kits.append(Kit(game, chosen, made, typeface, tuple(parts)))
    sheets = [sheet for kit in kits for sheet in cut_sheets(kit.game, kit.parts * settings.copies, settings)]
    language = language_for(settings)
    printed = [
        document
        for kit in kits
        if settings.print.enabled
        for document in documents(kit.chosen.letters, kit.made, kit.typeface, language, settings)
    ]
    return Design(settings, tuple(kits), tuple(sheets), tuple(printed))


def design_coupon(settings: Settings) -> Design:
    require_tiles_fit(settings)
    face = next(iter(language_for(settings).letters), "A")
    typeface = Typeface.of(load_font(settings.lettering.font), [face])
    parts = as_cut(coupon_parts(settings, typeface, face), settings)
    return Design(settings, (), tuple(cut_sheets("coupon", tuple(parts), settings)))


def cut_sheets(folder: str, parts: tuple[Part, ...], settings: Settings) -> list[CutSheet]:
    return [CutSheet(folder, number, layout) for number, layout in enumerate(nest(parts, settings), 1)]
