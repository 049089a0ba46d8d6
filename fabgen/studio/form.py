"""The page, with a form that is generated from the settings model."""

from dataclasses import asdict, dataclass
from pathlib import Path

from jinja2 import FileSystemLoader

from fabgen import limits
from fabgen.games.table import GAMES
from fabgen.output.listing import listing
from fabgen.output.report import templates
from fabgen.settings.describe import as_yaml, unit, value_schema
from fabgen.settings.model import FORMAT
from fabgen.settings.options import Option, groups, options

_FIRST = {"games": "Game", "language": "Language", "machine.name": "Machine", "material.name": "Material"}
_ELSEWHERE = ("tiles.file", "cards.file", "words.file")


@dataclass(frozen=True)
class FormField:
    key: str
    label: str
    help: str
    control: str
    default: str
    unit: str
    choices: dict[str, str]


def _choices(option: Option) -> dict[str, str]:
    if option.key == "games":
        return {"": "Both games", **{name: game.title for name, game in GAMES.items()}}
    if option.key == "language":
        named = sorted(listing("languages"), key=lambda row: (row["sets"] != "shipped", row["title"]))
        return {row["name"]: row["title"] for row in named} | {"other": "Another, from my word list"}
    if option.key in _FIRST:
        return {row["name"]: row["title"] for row in listing(f"{option.key.partition('.')[0]}s")}
    if option.key == "format":
        return {str(FORMAT): "Today's pieces", "1": "Match pieces from the first release"}
    if option.is_auto and option.field.annotation is bool:
        return {"": "auto", "true": "yes", "false": "no"}
    if option.key == "machine.program":
        return {"": "auto"} | {row["name"]: row["title"] for row in listing("programs")}
    names = value_schema(option).get("enum", [])
    return {name: name for name in names} | ({"": "auto"} if names and option.is_auto else {})


def _field(option: Option) -> FormField:
    choices, default = _choices(option), option.default
    control = "file" if option.is_file else "select" if choices else "checkbox" if isinstance(default, bool) else "text"
    if option.key == "games" or (choices and option.is_auto) or default in (None, (), {}):
        default = ""
    return FormField(
        option.key,
        _FIRST.get(option.key, option.key.rpartition(".")[2].replace("_", " ").capitalize()),
        "" if option.key in _FIRST else str(option.field.description).replace("`", ""),
        control,
        default if isinstance(default, str) else as_yaml(default),
        unit(option),
        choices,
    )


def page() -> str:
    folded: dict[str, list[FormField]] = {}
    for key, option in options().items():
        if key not in (*_FIRST, *_ELSEWHERE):
            folded.setdefault(key.rpartition(".")[0], []).append(_field(option))
    template = templates().overlay(loader=FileSystemLoader(Path(__file__).parent)).get_template("page.html")
    return template.render(
        first=[_field(options()[key]) for key in _FIRST],
        folded=folded,
        about={name: str(model.__doc__).replace("`", "") for name, model in groups().items()},
        kinds={name: asdict(game.kind) for name, game in GAMES.items()},
        most_bytes=limits.STUDIO_UPLOAD_BYTES,
    )
