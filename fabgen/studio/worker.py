"""One job in a process of its own, which can be stopped at once. It reports in lines of JSON."""

import json
import os
import sys
import threading
import zipfile
from pathlib import Path
from typing import Any

from fabgen.api import build_games
from fabgen.check.findings import CheckFailed
from fabgen.errors import InputError
from fabgen.games.table import GAMES
from fabgen.lettersets.source import letters_for
from fabgen.output.written import duration
from fabgen.settings.load import load_settings
from fabgen.studio.jobs import ARCHIVE
from fabgen.studio.project import CONFIG, for_the_page


def _say(**news: Any) -> None:
    print(json.dumps(news), flush=True)


def _progress(task: str, done: float) -> None:
    _say(task=task, done=done)


def _build(folder: Path) -> None:
    inputs = list(folder.iterdir())
    build = build_games(load_settings(folder / CONFIG), folder / "build", _progress)
    # The build lies at the top, so that `fabgen check` takes the unpacked folder as it is.
    files = {path.relative_to(build.folder).as_posix(): path for path in build.folder.rglob("*") if path.is_file()}
    with zipfile.ZipFile(folder / ARCHIVE, "w") as archive:
        for name, path in sorted((files | {path.name: path for path in inputs}).items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED, 3)
    time = duration(sum(sheet.seconds for sheet in build.sheets))
    _say(state="done", time=time, warnings=build.warnings, lettering=build.lettering)


def _derive(folder: Path) -> None:
    """The sets go into the cache, where the next preview finds them."""
    settings = load_settings(folder / CONFIG)
    with settings.placing_errors():
        for name in settings.games:
            letters_for(GAMES[name].set_request(settings), _progress)
    _say(state="done")


def _end_with_studio() -> None:
    os.read(0, 1)
    os._exit(1)


def main(kind: str, folder: Path) -> None:
    threading.Thread(target=_end_with_studio, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)  # Previews come first.
    try:
        (_build if kind == "build" else _derive)(folder)
    except InputError as error:
        shown = for_the_page(error)
        _say(state="failed", message=shown.message, key=shown.key)
    except CheckFailed as failure:
        _say(state="failed", message=f"The check failed: {failure.findings[0]}", key="")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
