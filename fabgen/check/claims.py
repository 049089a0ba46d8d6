"""What a build's manifest claims. The rest of the check holds the files to it."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from fabgen import limits
from fabgen.check.findings import Code, Unusable
from fabgen.errors import InputError, require_format
from fabgen.folder import MANIFEST, is_inside
from fabgen.settings.model import Settings
from fabgen.settings.values import Game
from fabgen.textfile import read_bytes

NEWEST_FORMAT = 1


def _inside(name: str) -> str:
    if not is_inside(name):
        raise ValueError("the path leaves the build's folder")
    return name


File = Annotated[str, AfterValidator(_inside)]
Number = Annotated[float, Field(ge=-1e4, le=1e4)]
Length = Annotated[float, Field(gt=0, le=1e4)]
Face = Annotated[str, Field(max_length=2 * limits.FACE_LENGTH)]
Points = Annotated[int, Field(ge=0, le=limits.VALUE)]
Row = tuple[Face, Annotated[int, Field(ge=0, le=limits.PIECES)], Points]
PrintedClaim = tuple[Literal["card", "marker", "tile"], Face, Points]


class Claim(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class PartClaim(Claim):
    kind: Literal["section", "tile", "worm", "mole", "base", "card", "marker", "coupon"]
    name: str
    at: tuple[Number, Number]
    turn: Literal[0, 90, 180, 270]
    size: tuple[Length, Length]
    area: float
    face: Face = ""
    value: Points = 0
    bonus: Points = 0
    board: int = Field(1, alias="copy")
    to_board: tuple[Number, Number, Number, Number, Number, Number] = (1, 0, 0, 1, 0, 0)

    def __str__(self) -> str:
        return f"{self.name} at ({self.at[0]:.0f}, {self.at[1]:.0f})"


class SheetClaim(Claim):
    game: Game | Literal["coupon"]
    svg: File
    dxf: File
    lbrn2: File
    size: tuple[Length, Length]
    parts: list[PartClaim] = Field(min_length=1)


class LettersClaim(Claim):
    table: File
    origin: dict[str, Any]
    entries: list[Row]
    made: list[Row]


class DocumentClaim(Claim):
    pdf: File
    backs: bool
    cut_files: list[File]
    pieces: list[list[PrintedClaim]]  # For each sheet of paper.


class FieldClaim(Claim):
    centre: tuple[Number, Number]
    pitch: Annotated[float, Field(ge=10, le=100)]


class Manifest(Claim):
    settings: Settings
    font: File | None
    field: FieldClaim
    letters: dict[Game, LettersClaim]
    sheets: list[SheetClaim] = Field(min_length=1)
    print: list[DocumentClaim]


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
        return Manifest.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise Unusable(Code.UNREADABLE, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Unusable(Code.UNREADABLE, f"this is not a manifest ({error})") from None
