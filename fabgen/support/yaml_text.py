"""Reads users' YAML with every value as text, so that NO stays a face and `no` a language."""

from dataclasses import dataclass, field
from typing import Any

import yaml

from fabgen import limits
from fabgen.errors import InputError, shortened

KeyPath = tuple[str | int, ...]


@dataclass
class ParsedYaml:
    """Nested dicts, lists and strings (None for an empty value), and the line of each."""

    value: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    empties: tuple[str, ...] = ()


def parse_yaml(text: str, place: str, *, null_is_text: bool = False) -> ParsedYaml:
    """`place` names the file in errors."""
    # YAML forbids indenting with tabs, but editors do it.
    text = "\n".join(line.expandtabs(4) for line in text.split("\n"))
    try:
        _limit_depth(text, place)
        roots = [root for root in yaml.compose_all(text, yaml.BaseLoader) if root.value != ""]
    except yaml.YAMLError as error:
        raise _broken(error, place) from None
    if len(roots) > 1:
        raise InputError(
            "a second YAML document begins here. Remove the --- line.",
            place=f"{place}:{roots[1].start_mark.line + 1}",
        )
    document = ParsedYaml(empties=("",) if null_is_text else ("", "~", "null"))
    if roots:
        document.value = _convert(roots[0], (), document, place)
    return document


def _limit_depth(text: str, place: str) -> None:
    """Counts on events, because composing deep nesting would overflow the stack."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, yaml.BaseLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        _require_size(depth, count // 3, place)


def _require_size(depth: int, values: int, place: str) -> None:
    if depth > limits.YAML_DEPTH:
        raise InputError(f"nested deeper than the limit of {limits.YAML_DEPTH}. Flatten it.", place=place)
    if values > limits.YAML_VALUES:
        raise InputError(f"expands past the limit of {limits.YAML_VALUES:,} values. Shorten it.", place=place)


def _convert(node: yaml.Node, path: KeyPath, document: ParsedYaml, place: str) -> Any:
    document.lines.setdefault(path, node.start_mark.line + 1)
    _require_size(len(path), len(document.lines), place)
    if isinstance(node, yaml.ScalarNode):
        empty = node.style is None and node.value in document.empties
        return None if empty else node.value.strip()
    if isinstance(node, yaml.SequenceNode):
        return [_convert(item, (*path, index), document, place) for index, item in enumerate(node.value)]
    mapping: dict[str, Any] = {}
    for key_node, value_node in node.value:
        line = key_node.start_mark.line + 1
        if not isinstance(key_node, yaml.ScalarNode):
            raise InputError("a key must be a plain word. Write `key: value`.", place=f"{place}:{line}")
        key = key_node.value.strip()
        if key in mapping:
            raise InputError(
                f"{shortened(key)} already stands on line {document.lines[(*path, key)]}. Keep one of the two.",
                place=f"{place}:{line}",
            )
        document.lines[(*path, key)] = line
        mapping[key] = _convert(value_node, (*path, key), document, place)
    inherited = mapping.pop("<<") if isinstance(mapping.get("<<"), dict) else {}
    return {**inherited, **mapping}


def _broken(error: yaml.YAMLError, place: str) -> InputError:
    mark, opened = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    begun = f", in what begins on line {opened.line + 1}" if mark and opened and opened.line != mark.line else ""
    return InputError(
        f"broken YAML{begun}. Check the indentation, that brackets are closed, and that text with : * or # has quotes.",
        place=f"{place}:{mark.line + 1}" if mark else place,
    )
