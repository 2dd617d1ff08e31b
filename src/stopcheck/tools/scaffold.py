"""The files that `stopcheck init` puts into a user's repository."""

import json
import re
from importlib import metadata
from pathlib import Path

from stopcheck.config.schemas import schema_files
from stopcheck.config.workspace import SHIPPED

TEMPLATES = Path(__file__).with_name("templates")
PLUGIN_LINE = 'pytest_plugins = ["stopcheck.pytest_plugin"]'
WORKFLOW = ".github/workflows/stopcheck-nightly.yml"


def install_source() -> str:
    """Where this installation came from, if CI could get it there too."""
    try:
        origin = json.loads(metadata.distribution("stopcheck").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return ""
    if "vcs_info" in origin and re.fullmatch(r"https://[\w./~-]+", origin["url"]):
        return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return ""


def files() -> dict[str, str]:
    def text(path: Path) -> str:
        return path.read_text(encoding="utf-8")

    workflow = text(TEMPLATES / "nightly.yml").replace("|| '.'", f"|| '{install_source()}'")
    return {
        WORKFLOW: workflow,
        "providers/my-backend.yaml": text(TEMPLATES / "provider.yaml"),
        # Under its shipped name, so that the shipped recordings answer it at once.
        "suites/everyday.yaml": text(SHIPPED / "suites" / "everyday.yaml"),
        "conftest.py": f"{PLUGIN_LINE}\n",
        "reports/.gitignore": "latest/\n",
        **{f"schemas/{name}": schema for name, schema in schema_files().items()},
    }
