"""The command line."""

from fabgen.cli.commands import app, main

__all__ = ["app", "main"]
