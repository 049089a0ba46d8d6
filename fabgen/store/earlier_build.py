"""An earlier build, as far as more can be made to match it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from fabgen.check.findings import Unusable
from fabgen.errors import InputError
from fabgen.output.manifest import LOGO_COPY
from fabgen.settings.load import names_a_file, settings_from, spread
from fabgen.settings.model import Settings
from fabgen.settings.request import Given
from fabgen.store.folder import settle
from fabgen.store.manifest import MANIFEST, Manifest, read_manifest
from fabgen.words.letterset import Entry, LetterSet

_NEW_IN_FORMAT_3 = ("machine.line_width", "machine.adds_run_up", "machine.origin")
_OF_ITS_WORD_LIST = ("words.column", "words.encoding")


@dataclass(frozen=True)
class EarlierBuild:
    folder: Path
    manifest: Manifest

    @classmethod
    def open(cls, folder: Path) -> "EarlierBuild":
        settle(folder)
        try:
            manifest = read_manifest(folder)
        except Unusable as error:
            message = f"{error.finding(MANIFEST).message}. Give a folder that `fabgen build` wrote."
            raise InputError(message, place=str(folder / MANIFEST)) from None
        if not manifest.letters:
            raise InputError("this folder holds a coupon. Give the folder of a game.", place=str(folder))
        return cls(folder, manifest)

    def settings(self, changes: Iterable[Given] = ()) -> Settings:
        """Of the files that it was made from, only its copies of a font and a logo are at hand."""
        return settings_from([*self.stored, *changes])

    @property
    def stored(self) -> list[Given]:
        stored, place = self.manifest.settings.model_dump(mode="json"), str(self.folder / MANIFEST)
        given = [item for key, value in stored.items() for item in spread(key, value, place)]
        given = [item for item in given if not names_a_file(item) and item.key not in _OF_ITS_WORD_LIST]
        if self.manifest.format < 3:
            # The manifest has only the stand-ins of these options, and not the machine's own values.
            given = [item for item in given if item.key not in _NEW_IN_FORMAT_3]
        if self.manifest.font:
            given.append(Given("lettering.font", self.folder / self.manifest.font, place))
        if self.manifest.settings.artwork.logo:
            given.append(Given("artwork.logo", self.folder / LOGO_COPY, place))
        return given

    @property
    def letters(self) -> dict[str, LetterSet]:
        stored = self.manifest.letters.items()
        return {game: LetterSet(game, tuple(Entry(*row) for row in each.entries)) for game, each in stored}
