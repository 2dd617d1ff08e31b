"""The command line. Each command imports what it needs, to keep start-up quick."""

from stopcheck.cli.app import main

__all__ = ["main"]
