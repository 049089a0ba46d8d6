"""One job in a process of its own, which can be stopped at once. It reports in lines of JSON."""

import json
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from fabgen.api import Build, build_coupon, build_games, recut_given
from fabgen.check.findings import CheckFailed
from fabgen.errors import InputError
from fabgen.formats.png import page_count
from fabgen.games.all_games import GAMES
from fabgen.lettersets.source import letters_for
from fabgen.products.hunt import write_hunt, write_hunt_for
from fabgen.products.timed_design import duration
from fabgen.settings.load import with_options
from fabgen.settings.model import Settings
from fabgen.studio import looks
from fabgen.studio.archives import zipped
from fabgen.studio.earlier import earlier_build
from fabgen.studio.jobs import ARCHIVE, REQUEST
from fabgen.studio.project import HUNT, TABLES, UPLOADS, Project, as_rows, safe_name, scratch
from fabgen.studio.wording import in_page_words, refusal_of
from fabgen.words.letterset import LetterSet

News = dict[str, Any]


def _say(**news: Any) -> None:
    print(json.dumps(news), flush=True)


def _progress(task: str, done: float) -> None:
    _say(task=task, done=done)


def _build(project: Project, folder: Path) -> News:
    with project.laid_out() as settings:
        build = build_games(settings, folder / "build", _progress)
    return _packed(build, project.files(), project, folder)


def _coupon(project: Project, folder: Path) -> News:
    with project.laid_out() as settings:
        return _packed(build_coupon(settings, folder / "build"), {}, project, folder)


def _recut(project: Project, folder: Path) -> News:
    with earlier_build(project.earlier, for_a_recut=True) as earlier:
        build = recut_given(earlier.folder, project.parts, folder / "build", project.given())
    return _packed(build, {}, project, folder)


def _packed(build: Build, inputs: Mapping[str, bytes], project: Project, folder: Path) -> News:
    # The build lies at the top, so that `fabgen check` takes the unpacked folder as it is.
    paths = (path for path in build.folder.rglob("*") if path.is_file())
    files = {path.relative_to(build.folder).as_posix(): path.read_bytes() for path in paths}
    (folder / ARCHIVE).write_bytes(zipped({**files, **inputs}))
    return {
        "time": duration(sum(sheet.seconds for sheet in build.sheets)),
        "sheets": len(build.sheets),
        "warnings": [in_page_words(warning, project.file_names) for warning in build.warnings],
        "notes": [in_page_words(note, project.file_names) for note in build.notes if not note.startswith(TABLES)],
        "lettering": build.lettering,
        "documents": _documents(build.printed, folder / "build"),
    }


def _documents(paths: Iterable[Path], folder: Path) -> dict[str, int]:
    """Each one's number of pages."""
    return {path.relative_to(folder).as_posix(): page_count(path.read_bytes()) for path in paths}


def _hunt(project: Project, folder: Path) -> News:
    if not project.hunt:
        raise InputError("there are no words yet. Type or upload them.", key="hunt")
    name, file = safe_name(project.hunt, HUNT, UPLOADS["words.file"][1], "hunt"), folder / "build" / "word-hunt.pdf"
    file.parent.mkdir()
    with scratch({name: project.hunt.data}) as lists:
        if project.earlier:
            with earlier_build(project.earlier) as earlier:
                hunt = write_hunt(earlier, lists / name, file, project.given())
        else:
            with project.laid_out() as settings:
                with_words = with_options(settings, {"words.file": lists / name})
                # Here the seed chooses the set-ups. It must not derive a set that the class does not own.
                owned = _letters(with_options(settings, {"seed": None}))
                hunt = write_hunt_for(owned, with_words, lists / name, file)
    return {"notes": hunt.notes, "warnings": hunt.warnings, "documents": _documents([file], file.parent)}


def _derive(project: Project, _: Path) -> News:
    """The sets go into the cache too, where the next preview finds them."""
    with project.laid_out() as settings:
        return {"letters": {name: as_rows(letters) for name, letters in _letters(settings).items()}}


def _letters(settings: Settings) -> dict[str, LetterSet]:
    return {name: letters_for(GAMES[name].set_request(settings), _progress).letters for name in settings.games}


def _times(project: Project, _: Path) -> News:
    times = {}
    with project.laid_out() as settings:
        for detail, by_style in looks.times(settings):
            times[detail] = by_style
            _say(times=times)
    return {"times": times}


_WORK: dict[str, Callable[[Project, Path], News]] = {
    "build": _build,
    "coupon": _coupon,
    "recut": _recut,
    "hunt": _hunt,
    "derive": _derive,
    "times": _times,
}


def end_with_studio() -> None:
    """Makes this process end when the studio does, which closes the pipe on standard input."""
    # On Windows, a library such as numpy hangs as it loads if a thread is reading standard input. So the pipe moves.
    pipe = os.dup(0)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)

    def wait_and_exit() -> None:
        os.read(pipe, 1)
        os._exit(1)

    threading.Thread(target=wait_and_exit, daemon=True).start()


def main(kind: str, folder: Path) -> None:
    end_with_studio()
    tempfile.tempdir = str(folder)  # A job that is stopped cannot clear up, but the studio removes this folder.
    if hasattr(os, "nice"):
        os.nice(10)  # Previews come first.
    try:
        _say(state="done", **_WORK[kind](Project.model_validate_json((folder / REQUEST).read_bytes()), folder))
    except InputError as error:
        _say(state="failed", **refusal_of(error))
    except CheckFailed as failure:
        _say(state="failed", message=f"The check failed: {failure.findings[0]}", key="")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
