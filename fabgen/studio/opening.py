"""Turns uploaded tables, configs and ZIPs into what the browser holds."""

from pathlib import PurePosixPath
from typing import Any

from fabgen import limits
from fabgen.errors import InputError, SeveralErrors, shortened
from fabgen.games.all_games import GAMES
from fabgen.settings.describe import as_yaml
from fabgen.settings.load import by_key, parse_config
from fabgen.settings.migration import in_todays_format
from fabgen.settings.options import options
from fabgen.studio.archives import unzipped
from fabgen.studio.earlier import earlier_build, kept_of
from fabgen.studio.form import typed_values
from fabgen.studio.project import CONFIG, TABLES, UPLOADS, Project, Upload, as_rows, safe_name, scratch
from fabgen.studio.wording import in_page_words
from fabgen.words.alphabet import language_for
from fabgen.words.files.tile_table import read_table

_TABLE_ENDINGS = (".csv", ".yaml", ".yml", ".json")
_BESIDE_THE_BUILD = [
    CONFIG,
    *TABLES,
    *(stem + ending for stem, endings in UPLOADS.values() for ending in endings),
]


def uploaded_table(project: Project, game: str, upload: Upload) -> dict[str, Any]:
    """Its rows, and how it was read."""
    kind = GAMES[game].kind
    name = safe_name(upload, kind.pieces, _TABLE_ENDINGS, f"{kind.pieces}.file")
    with project.model_copy(update={"tables": {}}).laid_out() as settings:
        language = language_for(GAMES[game].set_request(settings).words)
    with scratch({name: upload.data}) as folder:
        table = read_table(folder / name, kind, language, settings.pieces(game).columns, settings.pieces(game).encoding)
    notes = [in_page_words(note, {name: upload.name}) for note in (table.note, *table.warnings)]
    return {"rows": as_rows(table.letters, table.unvalued), "notes": notes}


def cut_with(project: Project) -> dict[str, str]:
    """The options of the earlier build, by which the page knows whether a machine or material is another."""
    with earlier_build(project.earlier) as build:
        return typed_values(build.manifest.settings)


def opened(uploads: list[Upload]) -> dict[str, Any]:
    """A project from a downloaded ZIP, or from a config and any of the files that it names."""
    files, earlier = {upload.name: upload for upload in uploads}, None
    for upload in (each for each in uploads if each.name.lower().endswith(".zip")):
        held = unzipped(upload, _BESIDE_THE_BUILD)
        files |= {name: Upload.model_construct(name=name, data=data) for name, data in held.items()}
        earlier = kept_of(upload)
    if earlier and CONFIG not in files:
        notice = "This ZIP holds a game but not its project, so it serves for lost pieces and word hunts."
        return {"options": {}, "uploads": {}, "tables": {}, "notice": notice, "earlier": earlier.as_data()}
    return _project_among(files) | {"earlier": earlier.as_data() if earlier else None}


def _project_among(files: dict[str, Upload]) -> dict[str, Any]:
    config = _config_among(files)
    given = by_key(parse_config(config.data, config.name))
    if refusals := [item.refusal for item in given.values() if item.refusal]:
        raise SeveralErrors(refusals)
    with_a_value = {key: item for key, item in given.items() if item.value is not None}
    values = {key: item.value for key, item in in_todays_format(with_a_value).items()}
    typed = {key: value if isinstance(value, str) else as_yaml(value) for key, value in values.items()}
    named = {key: PurePosixPath(text.replace("\\", "/")).name for key, text in typed.items() if options()[key].is_file}
    found = {key: files[name] for key, name in named.items() if name in files}
    missing = [shortened(name) for key, name in named.items() if key not in found]
    project = Project.model_construct(
        options={key: text for key, text in typed.items() if key not in named},
        uploads={key: upload for key, upload in found.items() if key in UPLOADS},
    )
    notice = f"Opened without {' and '.join(missing)}. Choose the files together, or open the ZIP."
    games = {f"{game.kind.pieces}.file": name for name, game in GAMES.items()}
    tables = {game: uploaded_table(project, game, found[key]) for key, game in games.items() if key in found}
    return {
        "options": project.options,
        "uploads": {key: upload.as_data() for key, upload in project.uploads.items()},
        "tables": {game: table["rows"] for game, table in tables.items()},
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
