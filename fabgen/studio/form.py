"""The page, with a field for each option of the settings model."""

from dataclasses import asdict, dataclass
from pathlib import Path

from jinja2 import FileSystemLoader

from fabgen import limits
from fabgen.games.all_games import GAMES
from fabgen.output.listing import listing
from fabgen.products.recut_settings import may_change
from fabgen.report.pages import templates
from fabgen.settings.describe import as_yaml, unit, value_schema
from fabgen.settings.migration import FORMAT_1_OPTIONS
from fabgen.settings.model import Machine, Settings
from fabgen.settings.options import Option, groups, options
from fabgen.settings.presets import resolved_machine
from fabgen.studio.project import UPLOADS
from fabgen.studio.wording import in_page_words, label_of
from fabgen.support.resources import catalogue

_UNLISTED = "my laser"
_UNNAMED_MATERIAL = "my material"
_CARD_PRINTERS = {"game-crafter": "The Game Crafter", "makeplayingcards": "MakePlayingCards"}


@dataclass(frozen=True)
class FormField:
    key: str
    label: str
    help: str
    control: str
    default: str
    unit: str
    choices: dict[str, str]


def typed_values(settings: Settings) -> dict[str, str]:
    """Each option as it would be typed into its field."""
    data, typed = settings.model_dump(mode="json"), {}
    for key, option in options().items():
        group, _, name = key.rpartition(".")
        value = (data[group] if group else data)[name]
        if value not in (None, [], {}) and not option.is_file:
            text = value if isinstance(value, str) else as_yaml(value)
            typed[key] = text.replace(".0,", ",").replace(".0]", "]").removesuffix(".0")
    return typed


def _material_titles() -> dict[str, str]:
    return {row["name"]: row["title"] for row in listing("materials")}


def _choices(option: Option) -> dict[str, str]:
    languages = sorted(listing("languages"), key=lambda row: (row["sets"] != "shipped", row["title"]))
    match option.key:
        case "games":
            return {"": "Both games", **{name: game.title for name, game in GAMES.items()}}
        case "language":
            return {row["name"]: row["title"] for row in languages} | {"other": "Another, from my word list"}
        case "print.language":
            return {row["name"]: row["title"] for row in languages if row["sets"] == "shipped"}
        case "machine.name":
            lasers = {row["name"]: row["title"] for row in listing("machines") if row["laser"] != "service"}
            return lasers | {_UNLISTED: "Mine is not listed"}
        case "material.name":
            return _material_titles() | {_UNNAMED_MATERIAL: "Mine is not listed"}
        case "material.like":
            return {"": "None of these", **_material_titles()}
        case "machine.program":
            return {row["name"]: row["title"] for row in listing("programs")}
    if option.is_auto and option.field.annotation is bool:
        return {"true": "Yes", "false": "No"}
    own_titles = catalogue("studio")["choices"].get(option.key)
    return own_titles or {name: name.replace("-", " ").capitalize() for name in value_schema(option).get("enum", [])}


def _help(key: str, description: str | None) -> str:
    return str(catalogue("studio")["help"].get(key, in_page_words(str(description)).replace("`", "")))


def _field(option: Option) -> FormField:
    choices, default = _choices(option), option.default
    control = "file" if option.is_file else "select" if choices else "checkbox" if isinstance(default, bool) else "text"
    if option.key == "games" or (choices and option.is_auto) or default in (None, (), {}):
        default = ""
    return FormField(
        option.key,
        label_of(option.key),
        _help(option.key, option.field.description),
        control,
        default if isinstance(default, str) else as_yaml(default),
        unit(option),
        {"": "Auto", **choices} if choices and option.is_auto else choices,
    )


def _beam_of(name: str) -> dict[str, str]:
    machine = resolved_machine(Machine(name=name))
    return {"machine.laser": machine.laser, "machine.watts": f"{machine.watts:g}"}


def page() -> str:
    fields = {key: _field(option) for key, option in options().items() if key in UPLOADS or not option.is_file}
    del fields["format"]
    folds: dict[str, list[str]] = {}
    for key in fields:
        folds.setdefault(key.rpartition(".")[0], []).append(key)
    setup = {
        "fields": {key: asdict(field) for key, field in fields.items()},
        "format1Options": FORMAT_1_OPTIONS,
        "recuttable": list(filter(may_change, fields)),
        "kinds": {name: asdict(game.kind) for name, game in GAMES.items()},
        "needWords": ["other", *(row["name"] for row in listing("languages") if row["sets"] == "from your word list")],
        "unlisted": _UNLISTED,
        "unnamedMaterial": _UNNAMED_MATERIAL,
        "beams": {name: _beam_of(name) for name in catalogue("machines")},
        "thicknesses": {name: f"{preset['thickness']:g}" for name, preset in catalogue("materials").items()},
        "cardPrinters": list(_CARD_PRINTERS),
        "mostBytes": limits.STUDIO_UPLOAD_BYTES,
    }
    pages = templates().overlay(loader=FileSystemLoader(Path(__file__).parent / "templates"))
    return pages.get_template("studio.html").render(
        setup=setup,
        fields=fields,
        folds=folds,
        about={name: _help(name, model.__doc__) for name, model in groups().items()},
        card_printers=_CARD_PRINTERS,
        materials=listing("materials"),
        endings={key: ",".join(endings) for key, (_, endings) in UPLOADS.items()},
    )
