"""The kinds of value that options take, as people type them."""

import re
from collections.abc import Collection
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from fabgen import limits
from fabgen.errors import listed, shortened
from fabgen.settings.programs import programs

_UNITS = {"": 1, "mm": 1, "cm": 10, "m": 1000, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4, "″": 25.4}
_LENGTH = re.compile(r"([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?)(?:/([1-9]\d{0,3}))?\s*([a-z\"″]*)")


def parse_length(value: Any) -> Any:
    """Millimetres, from `3.2`, `3,2 mm`, `17in` or `1/8 in`."""
    if not isinstance(value, str):
        return value
    match = _LENGTH.fullmatch(value.strip().lower().replace("−", "-"))
    if not match or match[3] not in _UNITS:
        raise ValueError(f"{shortened(value)} is not a length. Write millimetres, or text such as 17in")
    return round(float(match[1].replace(",", ".")) / int(match[2] or 1) * _UNITS[match[3]], 6)


def _pair(value: Any) -> Any:
    """Two values, from `[600, 400]` or `600x400`. A unit at the end of `24 x 12 in` serves both."""
    if isinstance(value, str):
        value = re.split(r"\s*[x×X]\s*|,\s+", value.strip())
        if len(value) == 2 and value[0][-1:].isdigit():
            value[0] += value[1].lstrip("0123456789., ")
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("this takes two numbers. Write them as [300, 200]")
    return value


def _decimal(value: Any) -> Any:
    return value.replace(",", ".").removesuffix("%") if isinstance(value, str) else value


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    """A list, from `[Q, X]` or `Q, X` or `Q X`."""
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _counted(value: Any) -> Any:
    """Counts, from `{E: 2, Q: 1}` or `[E, E, Q]`."""
    faces = _as_list(value)
    if isinstance(faces, list) and all(isinstance(face, str) for face in faces):
        return {face: faces.count(face) for face in faces}
    return faces


def _pairs(value: Any) -> Any:
    """Several pairs, from `[[300, 200], 150x90]` or `300x200, 150x90`. One may stand alone."""
    if isinstance(value, str):
        return re.split(r",\s+|;", value)
    is_one_pair = isinstance(value, list | tuple) and value and not re.search(r"[x×X\[(]", str(value[0]))
    return [value] if is_one_pair else value


def as_material(value: Any) -> Any:
    return {"name": value} if isinstance(value, str) else value


def as_materials(value: Any) -> Any:
    if value is None:
        return None
    several = value.split(",") if isinstance(value, str) else value if isinstance(value, list | tuple) else [value]
    if len(several) not in (1, 5):
        raise ValueError(f"this lists {len(several)} materials. Give one for all, or five")
    return [as_material(each.strip() if isinstance(each, str) else each) for each in several]


def length(low: float, high: float) -> Any:
    return Field(ge=low, le=high, allow_inf_nan=False, json_schema_extra={"unit": "mm"})


AsLength = BeforeValidator(parse_length)
AsPair = BeforeValidator(_pair)
AsNumber = BeforeValidator(_decimal)
AsList = BeforeValidator(_as_list)
AnyCase = BeforeValidator(_lower)

SheetSide = Annotated[float, length(50, 3000), AsLength]
OffcutSide = Annotated[float, length(20, 3000), AsLength]
Offcuts = Annotated[
    tuple[Annotated[tuple[OffcutSide, OffcutSide], AsPair], ...],
    Field(max_length=limits.OFFCUTS),
    BeforeValidator(_pairs),
]
Price = Annotated[float, Field(ge=0, le=1_000_000), AsNumber]
TileSide = Annotated[float, length(10, 100), AsLength]
CLEARANCE_RANGE = (-0.3, 0.5)
Clearance = Annotated[float, length(*CLEARANCE_RANGE), AsLength]
Offset = Annotated[float, length(-5, 5), AsLength]
Speed = Annotated[float, Field(ge=0.1, le=5000, json_schema_extra={"unit": "mm/s"}), AsNumber]
Power = Annotated[float, Field(gt=0, le=100, json_schema_extra={"unit": "%"}), AsNumber]
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-f]{6}$"), AnyCase]
Name = Annotated[str, StringConstraints(min_length=1, max_length=60, pattern=r"^[^\x00-\x1f]*$")]
Face = Annotated[str, StringConstraints(min_length=1, max_length=2 * limits.FACE_LENGTH)]
Faces = Annotated[tuple[Face, ...], Field(max_length=limits.FACES), AsList]
FaceCounts = Annotated[
    dict[Face, Annotated[int, Field(ge=1, le=limits.PIECES)]],
    Field(max_length=limits.FACES),
    BeforeValidator(_counted),
]

# What the `games` option takes, each with the group of options for its lettered pieces. Registering a game adds to it.
PIECE_OPTIONS = {"bookworms": "tiles", "ravel": "cards"}


def one_of(choices: Collection[str]) -> AfterValidator:
    """For choices that are data, or that can be added to."""

    def checked(name: str) -> str:
        if name not in choices:
            raise ValueError(f"{shortened(name)} is not a choice here. Use {listed(map(repr, choices), 'or')}")
        return name

    return AfterValidator(checked)


GameName = Annotated[str, Field(json_schema_extra={"enum": [*PIECE_OPTIONS]}), one_of(PIECE_OPTIONS), AnyCase]
ProgramName = Annotated[str, Field(json_schema_extra={"enum": [*programs()]}), one_of(programs()), AnyCase]
