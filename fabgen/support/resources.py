"""What the whole process shares: the data files inside the package, the font and PDFium."""

import threading
from functools import cache
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parents[1] / "data"
HOUSE_FAMILY, RIGHT_TO_LEFT_FAMILY = "Fira Sans", "Rubik"
REGULAR, BOLD = 400, 700
PDFIUM_LOCK = threading.RLock()  # PDFium is not thread-safe, even across documents.


@cache
def catalogue(name: str) -> dict[str, Any]:
    """Reads the entries of data/<name>.yaml. All callers share them, so copy them before changing any."""
    return read_yaml(DATA / f"{name}.yaml")


def read_yaml(path: Path) -> dict[str, Any]:
    """Reads one of fabgen's own YAML files."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    entries: dict[str, Any] = yaml.load(path.read_bytes(), loader)
    return entries


def default_font(bold: bool = True, family: str = HOUSE_FAMILY) -> Path:
    import fontpkg

    return Path(fontpkg.path(family, weight=BOLD if bold else REGULAR))
