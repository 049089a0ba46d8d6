"""Turns uploaded tables, configs and ZIPs into what the browser holds."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath
from typing import Any

from fabgen import limits
from fabgen.errors import InputError, shortened
from fabgen.games.table import GAMES
from fabgen.settings.describe import as_yaml
from fabgen.settings.load import parse_config
from fabgen.settings.model import FORMAT
from fabgen.settings.options import options
from fabgen.studio.project import CONFIG, UPLOADS, Project, Upload, as_rows, safe_name, scratch
from fabgen.words.alphabet import language_for
from fabgen.words.files.table import read_table

_TABLE_ENDINGS = (".csv", ".yaml", ".yml", ".json")


def uploaded_table(project: Project, game: str, upload: Upload) -> list[tuple[str, str, str]]:
    kind = GAMES[game].kind
    name = safe_name(upload, kind.pieces, _TABLE_ENDINGS, f"{kind.pieces}.file")
    with project.laid_out() as settings:
        language = language_for(GAMES[game].set_request(settings).words)
    with scratch({name: upload.data}) as folder:
        table = read_table(folder / name, kind, language, settings.pieces(game).columns)
    return as_rows(table.letters, table.unvalued)


def opened(uploads: list[Upload]) -> dict[str, Any]:
    """A project from a downloaded ZIP, or from a config and any of the files that it names."""
    files = {upload.name: upload for upload in uploads}
    for upload in uploads:
        files |= _unzipped(upload) if upload.name.lower().endswith(".zip") else {}
    config = _config_among(files)
    given = [item for item in parse_config(config.data, config.name) if item.value is not None]
    if refusals := [item.refusal for item in parse_config(config.data, config.name) if item.refusal]:
        raise refusals[0]
    typed = {item.key: item.value if isinstance(item.value, str) else as_yaml(item.value) for item in given}
    named = {key: PurePosixPath(text.replace("\\", "/")).name for key, text in typed.items() if options()[key].is_file}
    if typed.get("format") == str(FORMAT):
        del typed["format"]
    project = Project.model_construct(options={key: text for key, text in typed.items() if key not in named})
    found = {key: files[name] for key, name in named.items() if name in files}
    missing = [shortened(name) for key, name in named.items() if key not in found]
    kept = {key: upload for key, upload in found.items() if key in UPLOADS}
    project.uploads = kept
    notice = f"Opened without {' and '.join(missing)}. Choose the files together, or open the ZIP."
    games = {f"{game.kind.pieces}.file": name for name, game in GAMES.items()}
    return {
        "options": project.options,
        "uploads": {key: upload.as_data() for key, upload in kept.items()},
        "tables": {game: uploaded_table(project, game, found[key]) for key, game in games.items() if key in found},
        "notice": notice if missing else "",
    }


def _config_among(files: dict[str, Upload]) -> Upload:
    """A YAML file that another one names is a table."""
    yamls = [file for name, file in files.items() if name.lower().endswith((".yaml", ".yml"))]
    if not yamls:
        raise InputError("there is no config among these. Choose a YAML file, or a ZIP from the studio.")
    config = min(yamls, key=lambda file: any(file.name.encode() in other.data for other in yamls if other is not file))
    if len(config.data) > limits.CONFIG_BYTES:
        raise InputError(f"larger than the limit of {limits.CONFIG_BYTES // 1024} kB for a config.", place=config.name)
    return config


def _unzipped(upload: Upload) -> dict[str, Upload]:
    """Only what a download holds beside its build."""
    names = [
        CONFIG,
        *(game.kind.table_name for game in GAMES.values()),
        *(stem + ending for stem, endings in UPLOADS.values() for ending in endings),
    ]
    try:
        with zipfile.ZipFile(io.BytesIO(upload.data)) as archive:
            held = [name for name in names if name in archive.namelist()]
            most = limits.STUDIO_UPLOAD_BYTES + 1
            return {name: Upload.model_construct(name=name, data=archive.open(name).read(most)) for name in held}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError):
        raise InputError("this is not a readable ZIP. Choose one that the studio made.", place=upload.name) from None
