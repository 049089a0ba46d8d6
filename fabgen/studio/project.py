"""A project as the browser holds it, and the same as the files that the command line would be given.

No name or path from a request is ever used: files get fixed names, in a folder of our own.
"""

import base64
import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import yaml
from pydantic import Base64Bytes, BaseModel, ConfigDict, Field

from fabgen import limits
from fabgen.errors import InputError, SeveralErrors, shortened
from fabgen.formats.csv_tables import rows_csv
from fabgen.games.all_games import GAMES
from fabgen.settings.load import by_key, load_settings, names_a_file, parse_assignment
from fabgen.settings.model import FORMAT, Settings
from fabgen.settings.options import nested, options
from fabgen.settings.request import Given
from fabgen.settings.values import GameName
from fabgen.support.files import write_files
from fabgen.words.letterset import LetterSet, face_as_cell

CONFIG, HUNT, EARLIER = "fabgen.yaml", "hunt", "earlier"
TABLES = tuple(game.kind.table_name for game in GAMES.values())
# The stem of each upload's name, and the endings that it may keep. The first is the usual one.
UPLOADS = {
    "words.file": ("words", (".txt", ".csv", ".tsv", ".xlsx", ".dic")),
    "lettering.font": ("font", (".ttf", ".otf", ".woff", ".woff2", ".ttc")),
    "artwork.logo": ("logo", (".svg",)),
}

Text = Annotated[str, Field(max_length=2000)]
Rows = Annotated[list[tuple[Text, Text, Text]], Field(max_length=limits.FACES)]


class Upload(BaseModel):
    name: Text
    data: Base64Bytes

    def as_data(self) -> dict[str, str]:
        return {"name": self.name, "data": base64.b64encode(self.data).decode()}


class Project(BaseModel):
    """`options` are typed as for --set. A table is rows of face, count and points."""

    model_config = ConfigDict(extra="forbid")

    options: Annotated[dict[Text, Text], Field(max_length=200)] = {}
    tables: dict[GameName, Rows] = {}
    uploads: dict[Text, Upload] = {}
    earlier: Upload | None = None  # The ZIP of a build whose pieces are cut again, or hunted in.
    parts: Annotated[list[Text], Field(max_length=limits.PIECES)] = []
    hunt: Upload | None = None
    hunt_seed: Annotated[int, Field(ge=0, lt=2**32)] = 1  # Lays out the hunt. The option `seed` derives the letters.

    def given(self) -> list[Given]:
        given = [item for key, text in self.options.items() for item in _parsed(key, text)]
        if refusals := [InputError(item.refusal.message, key=item.key) for item in given if item.refusal]:
            raise SeveralErrors(refusals)
        return given

    def files(self) -> dict[str, bytes]:
        values: dict[str, Any] = {"format": FORMAT, **{key: item.value for key, item in by_key(self.given()).items()}}
        files = {}
        for game, rows in self.tables.items():
            kind = GAMES[game].kind
            cells = [(face_as_cell(face) if face else "", *numbers) for face, *numbers in rows]
            files[kind.table_name] = rows_csv([("face", "count", kind.points), *cells])
            values[f"{kind.pieces}.file"] = kind.table_name
            # These described the table that was uploaded.
            values.pop(f"{kind.pieces}.columns", None)
            values.pop(f"{kind.pieces}.encoding", None)
        for key, upload in self.uploads.items():
            if key not in UPLOADS:
                raise InputError(f"there is no upload called {shortened(key)}.")
            values[key] = safe_name(upload, *UPLOADS[key], key)
            files[values[key]] = upload.data
        text = yaml.safe_dump(
            nested({key: values[key] for key in options() if key in values}), allow_unicode=True, sort_keys=False
        )
        return files | {CONFIG: f"# Build this again with: fabgen build {CONFIG}\n{text}".encode()}

    @property
    def file_names(self) -> dict[str, str]:
        """What the user calls the files that we have named."""
        uploads = {safe_name(upload, *UPLOADS[key], key): upload.name for key, upload in self.uploads.items()}
        return uploads | {GAMES[game].kind.table_name: f"Your {GAMES[game].kind.pieces}" for game in self.tables}

    @contextlib.contextmanager
    def laid_out(self) -> Iterator[Settings]:
        with scratch(self.files()) as folder:
            settings = load_settings(folder / CONFIG)
            with settings.placing_errors():
                yield settings


def _parsed(key: str, text: str) -> list[Given]:
    try:
        given = parse_assignment(f"{key}={text}")
    except InputError as error:
        return [Given(key, text, refusal=error)]
    by_name = InputError("the studio opens no file by its name. Upload the file.")
    return [replace(item, refusal=by_name) if names_a_file(item) else item for item in given]


def safe_name(upload: Upload, stem: str, endings: tuple[str, ...], key: str) -> str:
    if len(upload.data) > limits.STUDIO_UPLOAD_BYTES:
        limit = limits.STUDIO_UPLOAD_BYTES // limits.MB
        raise InputError(f"larger than the studio's limit of {limit} MB. Use the command line for it.", key=key)
    return stem + next((ending for ending in endings if upload.name.lower().endswith(ending)), endings[0])


@contextlib.contextmanager
def scratch(files: Mapping[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory(prefix="fabgen-") as folder:
        write_files(Path(folder), files)
        try:
            yield Path(folder)
        except InputError as error:
            raise SeveralErrors([_at_its_field(each) for each in error.errors]) from None


def _at_its_field(error: InputError) -> InputError:
    """In the command line's words, but about a field of the page, not about a file of ours."""
    file, _, row = Path(error.place).name.partition(":")
    tables = {game.kind.pieces: f"{game.kind.pieces}.file" for game in GAMES.values()}
    uploads = {stem: key for key, (stem, _) in UPLOADS.items()}
    key = (tables | uploads | {HUNT: "hunt", EARLIER: "earlier", "manifest": "earlier"}).get(Path(file).stem)
    if key is None:
        return InputError(error.message, key=error.key)
    where = f"row {row}: " if row else ""
    return InputError(where + (f"{error.key}: " if error.key else "") + error.message, key=key)


def as_rows(letters: LetterSet, unvalued: frozenset[str] = frozenset()) -> list[tuple[str, str, str]]:
    return [
        (entry.face or face_as_cell(""), str(entry.count), "" if entry.face in unvalued else str(entry.points))
        for entry in letters.entries
    ]
