"""The table of findings in the docs. `python scripts/finding_table.py PAGE` writes it."""

import re
import sys
from pathlib import Path

from stopcheck.base.storage import write_atomically
from stopcheck.spec.findings import FINDINGS, SEVERITIES

_HEADER = "| Finding | Meaning | Severity |\n|---|---|---|\n"


def with_table(page: str) -> str:
    rows = "".join(
        f"| `{each.name}` | {each.sentence}. | {severity} |\n"
        for severity in SEVERITIES
        for each in FINDINGS.values()
        if each.severity == severity
    )
    return re.sub(re.escape(_HEADER) + r"(\|.*\n)*", lambda _: _HEADER + rows, page)


if __name__ == "__main__":
    path = Path(sys.argv[1])
    write_atomically(path, with_table(path.read_text(encoding="utf-8")))
