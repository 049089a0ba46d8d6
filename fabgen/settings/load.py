"""From a YAML file and overrides to validated settings, remembering where each value came from."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from fabgen import limits
from fabgen.errors import InputError, require_format, shortened, suggestion
from fabgen.settings.model import FORMAT, Material, Settings
from fabgen.settings.options import groups, nested, options
from fabgen.settings.resolve import resolved
from fabgen.settings.values import as_material
from fabgen.support.text import decode, encoding_of, read_bytes
from fabgen.support.yaml_text import KeyPath, parse_yaml

# What a group means when it is given one word, as in `machine: k40`.
_SHORTHAND = {"machine": "name", "material": "name", "words": "file", "tiles": "file", "cards": "file"}
_OWN_MATERIAL = "materials."


@dataclass(frozen=True)
class Given:
    """One value as the user gave it, and where. None asks for the default."""

    key: str
    value: Any
    place: str = ""


def load_settings(config: str | Path | None = None, overrides: Mapping[str, Any] | None = None) -> Settings:
    """Settings from a YAML file, then `overrides` such as `{"material.thickness": 3.2}`."""
    given = read_config(Path(config)) if config else []
    return settings_from([*given, *given_as(overrides)])


def given_as(overrides: Mapping[str, Any] | None) -> list[Given]:
    return [item for key, value in (overrides or {}).items() for item in spread(key, value, "")]


def read_config(path: Path) -> list[Given]:
    """Files that a config names are found beside it."""
    given = parse_config(read_bytes(path, limits.CONFIG_BYTES), str(path))
    return [
        Given(item.key, path.parent / _home(item.value), item.place)
        if options()[item.key].is_file and isinstance(item.value, str) and item.value
        else item
        for item in given
    ]


def _home(name: str) -> Path:
    name = name.replace("\\", "/")
    return Path.home() / name[2:] if name.startswith("~/") else Path(name)


def parse_config(data: bytes, name: str) -> list[Given]:
    document = parse_yaml(decode(data, name, encoding_of(data, ["cp1252"])), name)
    if document.value is None:
        return []
    if not isinstance(document.value, dict):
        raise InputError("a config is lines of `key: value`. `fabgen init` writes one.", place=f"{name}:1")
    places = {path: f"{name}:{line}" for path, line in document.lines.items()}
    if document.value.get("format") is not None:
        # First, since a newer file's unknown keys are no typing mistakes.
        require_format(document.value["format"], FORMAT, places.get(("format",), name))
    return [item for key, value in document.value.items() for item in _spread((key,), value, places, name)]


def parse_assignment(text: str) -> list[Given]:
    """One `--set KEY=VALUE`."""
    key, equals, value = text.partition("=")
    if not equals:
        raise InputError(f"{shortened(text)} has no value. Write KEY=VALUE, as in board.size=17in.", place="--set")
    # In YAML, a bare #rrggbb would be a comment.
    parsed = value if value.startswith("#") else parse_yaml(value, f"--set {key}").value
    return spread(key, parsed, "--set")


def spread(key: str, value: Any, place: str) -> list[Given]:
    """The options that one key sets: itself, or several if it names a group."""
    return list(_spread((key,), value, {}, place))


def _spread(path: KeyPath, value: Any, places: Mapping[KeyPath, str], fallback: str) -> Iterator[Given]:
    key = ".".join(str(part).strip() for part in path).lower().replace("-", "_").replace(" ", "_")
    key = {"game": "games"}.get(key, key)
    place = places.get(path, fallback)
    owner, _, name = key.rpartition(".")
    if key in options():
        yield Given(key, value, place)
    elif owner.startswith(_OWN_MATERIAL) and owner in options() and name in Material.model_fields:
        yield Given(owner, {name: value}, place)
    elif key not in groups():
        raise _unknown(key, place)
    elif isinstance(value, Mapping):
        for inner_name, inner in value.items():
            yield from _spread((*path, inner_name), inner, places, place)
    elif key in _SHORTHAND and isinstance(value, str | Path):
        yield Given(f"{key}.{_SHORTHAND[key]}", value, place)
    elif value is not None:
        names = ", ".join(groups()[key].model_fields)
        raise InputError(f"this is a group. Indent its options below it: {names}.", place=place, key=key)


def _unknown(key: str, place: str) -> InputError:
    group, _, name = key.rpartition(".")
    elsewhere = [other for other in options() if other.endswith(f".{name}")]
    if not group and elsewhere:
        hint = f"Did you mean {' or '.join(elsewhere)}? Check the indentation."
    else:
        siblings = [other for other in options() if other.startswith(f"{group}.")]
        top = [other for other in options() if "." not in other] + list(groups())
        hint = suggestion(key, siblings or (list(options()) if group else top))
    return InputError(f"there is no such option. {hint}", place=place, key=shortened(key)[1:-1])


def settings_from(given: Iterable[Given]) -> Settings:
    """Later values win."""
    chosen: dict[str, Given] = {}
    for item in given:
        chosen[item.key] = _on_top_of(chosen.get(item.key), item)
    chosen = {key: item for key, item in chosen.items() if not _asks_for_default(item)}
    if "format" in chosen:
        require_format(chosen["format"].value, FORMAT, chosen["format"].place)
    try:
        settings = Settings.model_validate(nested({key: item.value for key, item in chosen.items()}))
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"][:2]))
        key = key if key in chosen else str(first["loc"][0])
        raise InputError(_explained(first), place=chosen[key].place, key=key) from None
    settings._places = {key: item.place for key, item in chosen.items()}
    return resolved(settings)


def _on_top_of(earlier: Given | None, later: Given) -> Given:
    """A group's own material is one option, but its parts can be set one by one, as those of `material` can."""
    if not (later.key.startswith(_OWN_MATERIAL) and isinstance(later.value, Mapping)):
        return later
    before = earlier.value if earlier and earlier.value else {}
    if isinstance(before, str) and "," in before:
        before = [name.strip() for name in before.split(",")]

    def merged(material: Any) -> Any:
        options = as_material(material)
        if not isinstance(options, Mapping):
            return material
        return {name: value for name, value in {**options, **later.value}.items() if value not in (None, "auto")}

    return replace(later, value=list(map(merged, before)) if isinstance(before, list) else merged(before))


def _asks_for_default(item: Given) -> bool:
    word = item.value.lower() if isinstance(item.value, str) else None
    return item.value is None or word == "" or (word == "auto" and options()[item.key].is_auto)


def _explained(error: ErrorDetails) -> str:
    value, context = error["input"], error.get("ctx", {})
    found = f"{value:g}" if isinstance(value, float) else shortened(value)
    match error["type"]:
        case "value_error":
            return f"{context['error']}."
        case "greater_than_equal":
            return f"{found} is too small. Use {context['ge']:g} or more."
        case "less_than_equal":
            return f"{found} is too large. Use {context['le']:g} or less."
        case "literal_error":
            return f"{found} is not a choice here. Use {context['expected']}."
        case "bool_parsing" | "bool_type":
            return f"{found} is neither yes nor no. Write true or false."
        case "int_parsing" | "int_type" | "int_from_float":
            return f"{found} is not a whole number. Write one in digits."
        case "string_pattern_mismatch" if "#" in context["pattern"]:
            return f'{found} is not a colour. Write one such as "#ff0000", in quotes.'
        case _:
            return f"{found} cannot be used. {error['msg']}."
