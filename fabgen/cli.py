"""The command line: arguments only. Heavy modules are imported late, so that --help is instant."""

import gc
import io
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fabgen.errors import InputError

if TYPE_CHECKING:
    from fabgen.settings.model import Settings

app = typer.Typer(
    help="Laser cut files and printed cards for BookWorms and Word Ravel.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


class Catalogue(StrEnum):
    machines = "machines"
    materials = "materials"
    languages = "languages"


Config = Annotated[Path | None, typer.Argument(help="A YAML file; `fabgen init` writes one.", show_default=False)]
Folder = Annotated[Path | None, typer.Option("--output", "-o", metavar="DIR", help="Default: output/<config's name>.")]
Game = Annotated[str | None, typer.Option(metavar="bookworms|ravel", help="Just this game.")]
Language = Annotated[str | None, typer.Option(metavar="CODE", help="See `fabgen list languages`.")]
Machine = Annotated[str | None, typer.Option(metavar="NAME", help="See `fabgen list machines`.")]
Material = Annotated[str | None, typer.Option(metavar="NAME", help="See `fabgen list materials`.")]
Words = Annotated[Path | None, typer.Option(metavar="FILE", help="A vocabulary, or a short spelling list.")]
Tiles = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own table of BookWorms tiles.")]
Cards = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own table of Word Ravel cards.")]
Set = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Any option; may be repeated.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


def _settings(config: Path | None, assignments: list[str] | None, **flags: object) -> "Settings":
    """The config, then the flags, then --set."""
    from fabgen.settings.load import parse_assignment, read_config, settings_from, spread

    given = read_config(config) if config else []
    for name, value in flags.items():
        given += spread(name, value, f"--{name}") if value is not None else []
    for assignment in assignments or []:
        given += parse_assignment(assignment)
    return settings_from(given)


@app.command()
def build(
    config: Config = None,
    output: Folder = None,
    game: Game = None,
    language: Language = None,
    machine: Machine = None,
    material: Material = None,
    words: Words = None,
    tiles: Tiles = None,
    cards: Cards = None,
    assignments: Set = None,
) -> None:
    """Write the files for both games, and check them."""
    flags = {
        "language": language,
        "machine": machine,
        "material": material,
        "words": words,
        "tiles": tiles,
        "cards": cards,
    }
    settings = _settings(config, assignments, game=game, **flags)
    from fabgen import terminal
    from fabgen.build import build_games

    with terminal.failing_on_findings(), terminal.progress_bar() as progress:
        result = build_games(settings, output or Path("output", config.stem if config else "default"), progress)
    terminal.show_build(result)


@app.command()
def check(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A build's folder.")]) -> None:
    """Read a build's files back, and prove that they make the games."""
    from fabgen import terminal
    from fabgen.build import check_build

    if findings := check_build(folder):
        terminal.show_findings(findings)
        raise typer.Exit(1)
    print(f"{folder}: the check passed.")


@app.command()
def init(file: Annotated[Path, typer.Argument(help="The config to create.")] = Path("fabgen.yaml")) -> None:
    """Write a config with every option, commented."""
    from fabgen.folder import create_file
    from fabgen.settings.describe import starter_config

    create_file(file, starter_config().encode())
    print(f"Wrote {file}. Edit it, then run: fabgen build {file}")


@app.command("list")
def list_(catalogue: Catalogue, as_json: Json = False) -> None:
    """Show the machines, materials or languages that fabgen knows."""
    from fabgen import terminal
    from fabgen.listing import listing

    terminal.show_rows(listing(catalogue), as_json)


def main() -> None:
    # A build makes millions of small objects and few cycles; looking for those less often is much faster.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks Ж must not cost the message.
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="fabgen")
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    finally:
        # Spares the exit a last walk over everything.
        gc.freeze()
