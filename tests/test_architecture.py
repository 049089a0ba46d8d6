"""Imports run one way through the stages."""

import ast

import pytest

from tests.tools import ROOT

BASICS = "limits errors progress resources parallel cache textfile yamlfile folder"
STAGES = (
    f"{BASICS} settings words games letters listing parts laser paper design formats check build studio terminal cli"
)
ORDER = [*STAGES.split(), "__main__", "__init__"]
MODULES = sorted(path.relative_to(ROOT / "fabgen") for path in (ROOT / "fabgen").rglob("*.py"))


def imports_of(module):
    nodes = list(ast.walk(ast.parse((ROOT / "fabgen" / module).read_bytes())))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [
        f"{node.module}.{alias.name}" for node in nodes if isinstance(node, ast.ImportFrom) for alias in node.names
    ]
    return [name.split(".") for name in names]


def stages_used_by(module):
    return {name[1] for name in imports_of(module) if name[0] == "fabgen"}


def test_a_stage_imports_only_what_comes_before_it():
    for module in MODULES:
        own = ORDER.index(module.parts[0].removesuffix(".py"))
        assert stages_used_by(module) <= set(ORDER[: own + 1]), module


def test_the_check_shares_no_code_with_what_draws_and_writes():
    used = set().union(*(stages_used_by(module) for module in MODULES if module.parts[0] == "check"))
    assert "settings" in used
    assert not used & {"parts", "laser", "paper", "design", "formats"}


@pytest.mark.parametrize(
    ("library", "homes"), [("numba", {"games"}), ("shapely", {"parts", "laser", "paper", "formats", "check"})]
)
def test_libraries_stay_in_their_stages(library, homes):
    assert {module.parts[0] for module in MODULES if library in (name[0] for name in imports_of(module))} == homes
