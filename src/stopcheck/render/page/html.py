"""matrix.html: one file that holds its data, style and script, and asks for nothing else."""

import base64
import hashlib
import json
from pathlib import Path

from stopcheck.render.page.data import page_data
from stopcheck.render.report.whole import Report

_ASSETS = Path(__file__).parent
_STYLES = ("page.css", "summary.css", "tables.css", "evidence.css")
# They run as one script, and each may use those before it.
_SCRIPTS = (
    "data.js",
    "address.js",
    "parts.js",
    "search.js",
    "stack.js",
    "summary.js",
    "tables.js",
    "behaviour.js",
    "cases.js",
    "nights.js",
    "versions.js",
    "backend.js",
    "picture.js",
    "evidence.js",
    "main.js",
)


def _joined(*names: str) -> str:
    return "\n".join((_ASSETS / name).read_text(encoding="utf-8") for name in names)


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def page(report: Report) -> str:
    style = _joined(*_STYLES)
    theme = _joined("theme.js")
    script = _joined(*_SCRIPTS)
    # With no "<" in it, nothing in the data can close the element that holds it.
    data = json.dumps(page_data(report), separators=(",", ":")).replace("<", "\\u003c")
    policy = (
        f"default-src 'none'; img-src data:; style-src {_allowed(style)}; "
        f"script-src {_allowed(theme)} {_allowed(script)}"
    )
    parts = {"policy": policy, "style": style, "theme": theme, "script": script, "data": data}
    return _joined("page.html").format_map(parts)
