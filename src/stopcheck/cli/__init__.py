"""The command line. Each command imports what it needs, to keep start-up quick."""

from stopcheck.cli.main import main

__all__ = ["main"]
