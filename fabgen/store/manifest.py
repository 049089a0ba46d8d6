"""What a build's manifest says. The rest of the check holds the files to it."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AliasPath, BaseModel, ConfigDict, Field, ValidationError, model_validator

from fabgen import limits
from fabgen.check.findings import Code, Unusable
from fabgen.check.paths import Operation
from fabgen.errors import InputError, require_format
from fabgen.settings.model import LetterStyle, Material, Settings
from fabgen.settings.values import GameName
from fabgen.store.migrations import upgraded
from fabgen.support.files import is_inside
from fabgen.support.text import read_bytes

MANIFEST = "manifest.json"
NEWEST_FORMAT = 3


def _inside(name: str) -> str:
    if not is_inside(name):
        raise ValueError("the path leaves the build's folder")
    return name


File = Annotated[str, AfterValidator(_inside)]
Number = Annotated[float, Field(ge=-1e4, le=1e4)]
Length = Annotated[float, Field(gt=0, le=1e4)]
Face = Annotated[str, Field(max_length=2 * limits.FACE_LENGTH)]
Worth = Annotated[int, Field(ge=0, le=limits.VALUE)]
SetRow = tuple[Face, Annotated[int, Field(ge=0, le=limits.PIECES)], Worth]
PrintedEntry = tuple[str, Face, Worth]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


Move = tuple[Number, Number, Number, Number, Number, Number]  # In the order of shapely's affine_transform.
Corner = tuple[Number, Number, Number]


class PanelEntry(_Entry):
    normal: Literal[0, 1, 2]
    level: Number
    is_lid: bool
    to_panel: Move


class SpaceEntry(_Entry):
    holds: str
    count: int
    low: Corner
    high: Corner


class BoxEntry(_Entry):
    spaces: list[SpaceEntry] = Field(max_length=500)


class OriginalEntry(_Entry):
    name: str
    size: tuple[Length, Length]
    area: float


class PartEntry(_Entry):
    kind: str
    name: str
    at: tuple[Number, Number]
    turn: Literal[0, 90, 180, 270]
    size: tuple[Length, Length]
    area: float
    takes_tabs: bool = True
    style: LetterStyle | None = None
    face: Face = ""
    value: Worth = 0
    bonus: Worth = 0
    board: int = Field(1, alias="copy")
    to_board: Move = (1, 0, 0, 1, 0, 0)
    in_box: PanelEntry | None = None

    @property
    def points(self) -> int:
        return self.value + self.bonus

    @property
    def is_section(self) -> bool:
        return "to_board" in self.model_fields_set

    def __str__(self) -> str:
        return f"{self.name} at ({self.at[0]:.0f}, {self.at[1]:.0f})"


class SheetEntry(_Entry):
    game: str
    files: dict[str, File]  # The cut files, by their suffixes.
    svg: File
    size: tuple[Length, Length]
    is_offcut: bool = False
    times: int = 1
    material: Material
    parts: list[PartEntry] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _with_files(cls, entry: dict[str, Any]) -> dict[str, Any]:
        return entry | {"files": {suffix: entry.get(suffix) for suffix in ("svg", *entry["formats"])}}


class LettersEntry(_Entry):
    table: File
    origin: dict[str, Any]
    swaps: list[tuple[Face, Face]] = Field([], validation_alias=AliasPath("origin", "swaps"))
    entries: list[SetRow]
    made: list[SetRow]


class DocumentEntry(_Entry):
    pdf: File
    game: GameName
    backs: bool
    cut_files: list[File]
    is_net: bool = False  # Of a box for the game's printed pieces.
    cut_formats: list[str] = ["svg", "dxf"]
    pieces: list[list[PrintedEntry]]  # For each sheet of paper.


class FieldEntry(_Entry):
    centre: tuple[Number, Number]
    pitch: Annotated[float, Field(ge=10, le=100)]


class GridLayer(_Entry):
    operation: Operation
    speed: float
    power: float
    passes: int
    at: tuple[Number, Number] | None


class GridEntry(_Entry):
    files: dict[str, File]
    size: tuple[Length, Length]
    material: Material
    layers: list[GridLayer] = Field(min_length=1)


class Manifest(_Entry):
    format: int
    grids: list[GridEntry] = []
    box: BoxEntry | None = None
    recut: list[OriginalEntry] = []
    settings: Settings
    font: File | None
    field: FieldEntry
    letters: dict[GameName, LettersEntry]
    sheets: list[SheetEntry]
    print: list[DocumentEntry]
    files: dict[File, str]  # Each one's SHA-256.

    def is_whole(self, game: str) -> bool:
        """False if only some of its parts are made."""
        return game in self.settings.games and not self.recut and not self.settings.pieces(game).only


def read_file(folder: Path, name: str) -> bytes:
    try:
        return read_bytes(folder / name, limits.BUILD_FILE_BYTES)
    except InputError as error:
        raise Unusable(Code.UNREADABLE, error.message) from None


def read_manifest(folder: Path) -> Manifest:
    place = str(folder / MANIFEST)
    try:
        text = read_bytes(folder / MANIFEST, limits.BUILD_FILE_BYTES)
    except InputError as error:
        raise InputError(f"{error.message} It should be one that `fabgen build` wrote.", place=place) from None
    try:
        data = json.loads(text)
        require_format(data["format"], NEWEST_FORMAT, place)
        return Manifest.model_validate(upgraded(data))
    except ValidationError as error:
        first = error.errors()[0]
        raise Unusable(
            Code.UNREADABLE, f"{'.'.join(map(str, first['loc']))} is missing, or not as fabgen writes it"
        ) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unusable(Code.UNREADABLE, "this is not a manifest") from None
