"""A project as the browser holds it, and the same as the files that the command line would be given.

No name or path from a request is ever used: files get fixed names, in a folder of our own.
"""

import base64
import contextlib
import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import yaml
from pydantic import Base64Bytes, BaseModel, ConfigDict, Field

from fabgen import limits
from fabgen.errors import InputError, shortened
from fabgen.folder import write_draft
from fabgen.formats.table import rows_csv
from fabgen.settings.describe import as_yaml
from fabgen.settings.load import Given, load_settings, parse_assignment, parse_config
from fabgen.settings.model import FORMAT, PIECES_KEY, Settings
from fabgen.settings.options import nested, options
from fabgen.settings.values import Game
from fabgen.words.alphabet import language_for
from fabgen.words.letterset import POINTS_COLUMN, TABLE_NAME, LetterSet, face_as_cell
from fabgen.words.table import read_table

CONFIG = "fabgen.yaml"
# The stem of each upload's name, and the endings that it may keep. The first is the usual one.
_UPLOADS = {
    "words.file": ("words", (".txt", ".csv", ".tsv", ".xlsx", ".dic")),
    "lettering.font": ("font", (".ttf", ".otf")),
}
_TABLE_ENDINGS = (".csv", ".yaml", ".yml", ".json")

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
    tables: dict[Game, Rows] = {}
    uploads: dict[Text, Upload] = {}

    def files(self) -> dict[str, bytes]:
        given = [item for key, text in self.options.items() for item in _parsed(key, text)]
        values: dict[str, Any] = {"format": FORMAT, **{item.key: item.value for item in given}}
        files = {}
        for game, rows in self.tables.items():
            cells = [(face_as_cell(face) if face else "", *numbers) for face, *numbers in rows]
            files[TABLE_NAME[game]] = rows_csv([("face", "count", POINTS_COLUMN[game]), *cells])
            values[f"{PIECES_KEY[game]}.file"] = TABLE_NAME[game]
        for key, upload in self.uploads.items():
            if key not in _UPLOADS:
                raise InputError(f"there is no upload called {shortened(key)}.")
            values[key] = _safe_name(upload, *_UPLOADS[key], key)
            files[values[key]] = upload.data
        text = yaml.safe_dump(
            nested({key: values[key] for key in options() if key in values}), allow_unicode=True, sort_keys=False
        )
        return files | {CONFIG: f"# Build this again with: fabgen build {CONFIG}\n{text}".encode()}

    @contextlib.contextmanager
    def laid_out(self) -> Iterator[Settings]:
        with _scratch(self.files()) as folder:
            yield load_settings(folder / CONFIG)


def _parsed(key: str, text: str) -> list[Given]:
    try:
        given = parse_assignment(f"{key}={text}")
    except InputError as error:
        raise InputError(error.message, key=error.key or key) from None
    for item in given:
        if options()[item.key].is_file:
            raise InputError("the studio opens no file by its name. Upload the file.", key=item.key)
    return given


def _safe_name(upload: Upload, stem: str, endings: tuple[str, ...], key: str) -> str:
    if len(upload.data) > limits.STUDIO_UPLOAD_BYTES:
        limit = limits.STUDIO_UPLOAD_BYTES // limits.MB
        raise InputError(f"larger than the studio's limit of {limit} MB. Use the command line for it.", key=key)
    return stem + next((ending for ending in endings if upload.name.lower().endswith(ending)), endings[0])


@contextlib.contextmanager
def _scratch(files: Mapping[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory(prefix="fabgen-") as folder:
        write_draft(Path(folder), files)
        try:
            yield Path(folder)
        except InputError as error:
            raise for_the_page(error) from None


def for_the_page(error: InputError) -> InputError:
    """In the command line's words, but about a field of the page, not about a file of ours."""
    file, _, row = Path(error.place).name.partition(":")
    tables = {"tiles": "tiles.file", "cards": "cards.file"}
    key = (tables | {stem: key for key, (stem, _) in _UPLOADS.items()}).get(Path(file).stem)
    if key is None:
        return InputError(error.message, key=error.key)
    where = f"row {row}: " if row else ""
    return InputError(where + (f"{error.key}: " if error.key else "") + error.message, key=key)


def as_rows(letters: LetterSet, unvalued: frozenset[str] = frozenset()) -> list[tuple[str, str, str]]:
    return [
        (entry.face or face_as_cell(""), str(entry.count), "" if entry.face in unvalued else str(entry.points))
        for entry in letters.entries
    ]


def uploaded_table(project: Project, game: Game, upload: Upload) -> list[tuple[str, str, str]]:
    key = PIECES_KEY[game]
    name = _safe_name(upload, key, _TABLE_ENDINGS, f"{key}.file")
    with project.laid_out() as settings:
        language = language_for(settings)
    with _scratch({name: upload.data}) as folder:
        table = read_table(folder / name, game, language)
    return as_rows(table.letters, table.unvalued)


def opened(uploads: list[Upload]) -> dict[str, Any]:
    """A project from a downloaded ZIP, or from a config and any of the files that it names."""
    files = {upload.name: upload for upload in uploads}
    for upload in uploads:
        files |= _unzipped(upload) if upload.name.lower().endswith(".zip") else {}
    configs = [name for name in files if name.lower().endswith((".yaml", ".yml"))]
    # A YAML file that another one names is a table.
    configs.sort(key=lambda name: any(name.encode() in files[other].data for other in configs if other != name))
    if not configs:
        raise InputError("there is no config among these. Choose a YAML file, or a ZIP from the studio.")
    if len(files[configs[0]].data) > limits.CONFIG_BYTES:
        raise InputError(f"larger than the limit of {limits.CONFIG_BYTES // 1024} kB for a config.", place=configs[0])
    given = [item for item in parse_config(files[configs[0]].data, configs[0]) if item.value is not None]
    typed = {item.key: item.value if isinstance(item.value, str) else as_yaml(item.value) for item in given}
    named = {key: PurePosixPath(text.replace("\\", "/")).name for key, text in typed.items() if options()[key].is_file}
    project = Project.model_construct(
        options={key: text for key, text in typed.items() if key not in (*named, "format")}
    )
    found = {key: files[name] for key, name in named.items() if name in files}
    missing = [shortened(name) for key, name in named.items() if key not in found]
    kept = {key: upload for key, upload in found.items() if key in _UPLOADS}
    project.uploads = kept
    games: dict[str, Game] = {"tiles.file": "bookworms", "cards.file": "ravel"}
    return {
        "options": project.options,
        "uploads": {key: upload.as_data() for key, upload in kept.items()},
        "tables": {game: uploaded_table(project, game, found[key]) for key, game in games.items() if key in found},
        "notice": f"Opened without {' and '.join(missing)}. Choose the files together, or open the ZIP."
        if missing
        else "",
    }


def _unzipped(upload: Upload) -> dict[str, Upload]:
    """Only what a download holds beside its build."""
    names = [
        CONFIG,
        *TABLE_NAME.values(),
        *(stem + ending for stem, endings in _UPLOADS.values() for ending in endings),
    ]
    try:
        with zipfile.ZipFile(io.BytesIO(upload.data)) as archive:
            held = [name for name in names if name in archive.namelist()]
            most = limits.STUDIO_UPLOAD_BYTES + 1
            return {name: Upload.model_construct(name=name, data=archive.open(name).read(most)) for name in held}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError):
        raise InputError("this is not a readable ZIP. Choose one that the studio made.", place=upload.name) from None
