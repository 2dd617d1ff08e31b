"""The files that `stopcheck init` puts into a user's repository."""

import json
import re
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from stopcheck.config.workspace import PROVIDER_FOLDERS, SHIPPED, Workspace, yaml_in
from stopcheck.errors import StopcheckError
from stopcheck.nightly import night
from stopcheck.transport import credentials

TEMPLATES = Path(__file__).with_name("templates")
PLUGIN_LINE = 'pytest_plugins = ["stopcheck.pytest_plugin"]'
WORKFLOW = ".github/workflows/stopcheck-nightly.yml"
PULL_REQUEST = ".github/workflows/stopcheck-pull-request.yml"
ADAPTERS = {"wrapper": "my_adapter.py", "matcher": "my_matcher.py"}
_EXAMPLES = f"suites/{night.EXAMPLE_SUITE}.yaml"


def install_source() -> str:
    """Where this installation came from, if CI could get it there too."""
    try:
        origin = json.loads(metadata.distribution("stopcheck").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return ""
    if "vcs_info" in origin and re.fullmatch(r"https://[\w./~-]+", origin["url"]):
        return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return ""


def workflow(workspace: Workspace, source: str) -> str:
    """Each secret is named: GitHub holds back a workflow that reads all of them at once."""
    names: set[str] = set()
    for each in (Workspace(SHIPPED), workspace):
        # A provider file that is still a draft must not keep init from working.
        with suppress(StopcheckError):
            for provider in night.watchable(each):
                names.update(credentials.variables(each.provider(provider)))
    lines = "".join(f"          {name}: ${{{{ secrets.{name} }}}}\n" for name in sorted(names))
    template = _text(TEMPLATES / "nightly.yml")
    return template.replace("%SOURCE%", source).replace("          # %KEYS%\n", lines)


def files(folder: Path = Path()) -> dict[str, str]:
    return {
        WORKFLOW: workflow(Workspace(folder), install_source()),
        "providers/my-backend.yaml": _text(TEMPLATES / "provider.yaml"),
        # It keeps its shipped name, so that the shipped cassettes replay it.
        _EXAMPLES: _text(SHIPPED / _EXAMPLES),
        "conftest.py": f"{PLUGIN_LINE}\n",
        night.MERGE_RULE_FILE.as_posix(): night.MERGE_RULE,
        **_shared_files(),
    }


def adapter_files(kind: str = "wrapper") -> dict[str, str]:
    return {
        # In the repository's root, so that it can import the user's code.
        ADAPTERS[kind]: _text(SHIPPED / "adapters" / f"{kind}_template.py"),
        f"providers/my-{kind}.yaml": _text(TEMPLATES / f"{kind}.yaml"),
        **_shared_files(),
    }


def pull_request_files(folder: Path, kind: str = "wrapper") -> dict[str, str]:
    """The workflow runs the user's own layers and adapters, which need no key."""
    workspace = Workspace(folder)
    names = []
    for path in yaml_in(folder, *PROVIDER_FOLDERS):
        with suppress(StopcheckError):
            if workspace.provider(path.stem).must_be_launched:
                names.append(path.stem)
    text = _text(TEMPLATES / "pull-request.yml").replace("%SOURCE%", install_source())
    text = text.replace("%PROVIDERS%", json.dumps(" ".join(names) or f"my-{kind}"))
    others = _shared_files() if names else adapter_files(kind)
    return {PULL_REQUEST: text, **others}


def _shared_files() -> dict[str, str]:
    schemas = {f"schemas/{p.name}": p.read_text("utf-8") for p in SHIPPED.glob("schemas/*.json")}
    return {"reports/.gitignore": "latest/\n", **schemas}


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
