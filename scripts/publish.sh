#!/usr/bin/env bash
# Writes the generated files again, from the cassettes and the source. Tests fail when they are stale.
set -euo pipefail
cd "$(dirname "$0")/.."

stopcheck run --out reports/latest/all
stopcheck report reports/latest/all/results.json \
  --html reports/matrix.html --markdown reports/matrix.md --findings docs/findings.md >/dev/null
python scripts/draw_page.py reports/matrix.html docs/matrix.png
python scripts/finding_table.py docs/verdicts.md
python scripts/schemas.py
python - <<'PYTHON'
from pathlib import Path

from stopcheck.config.workspace import Workspace
from stopcheck.tools import scaffold

Path(scaffold.WORKFLOW).write_text(scaffold.workflow(Workspace(), "."))
PYTHON
