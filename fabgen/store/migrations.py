"""Brings the manifests of earlier releases to today's format."""

from typing import Any

_FORMAT_1_CUT_FILES = ["svg", "dxf", "lbrn2"]
_FORMAT_1_BOOKWORMS_PAGES = {f"print/bookworms-{name}.pdf" for name in ("rules", "scores", "tiles", "board", "pawns")}


def upgraded(manifest: Any) -> Any:
    """Changes it in place."""
    if int(manifest["format"]) == 1:
        _add_what_format_1_implied(manifest)
    if manifest["settings"]["machine"].get("program") == "sendcutsend":
        # That program is gone. To the check, one service that picks its own order is like another.
        manifest["settings"]["machine"]["program"] = "ponoko"
    return manifest


def _add_what_format_1_implied(manifest: Any) -> None:
    manifest["settings"]["artwork"] = {"detail": "full"}
    manifest["settings"]["tiles"]["level"] = "long-words"
    manifest["settings"]["board"]["seams"] = "straight"
    for sheet in manifest["sheets"]:
        sheet |= {"formats": _FORMAT_1_CUT_FILES, "material": manifest["settings"]["material"]}
        for part in sheet["parts"]:
            part["takes_tabs"] = part["kind"] != "section"
    for document in manifest["print"]:
        document["game"] = "bookworms" if document["pdf"] in _FORMAT_1_BOOKWORMS_PAGES else "ravel"
