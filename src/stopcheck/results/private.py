"""Which results hold a user's own replies.

The cells themselves show it, so it also holds for a checkpoint, a merge and an older file.
"""

import re

from stopcheck.results.model import Results

_WINDOW = re.compile(r"try/window-\d+")


def private_columns(results: Results) -> set[str]:
    """Those with a window that `try` cut from a reply, or with traffic that `audit` read."""
    recorded = {column.id for column in results.columns if column.source == "recorded"}
    windows = {cell.column for cell in results.cells if _WINDOW.fullmatch(cell.case)}
    # Traffic is the only recording that answers no case.
    caseless = {cell.column for cell in results.cells if cell.case not in results.cases}
    return windows | (recorded & caseless)
