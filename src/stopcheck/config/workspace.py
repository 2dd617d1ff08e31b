"""Where files are found: the user's folder first, then what ships with stopcheck."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from stopcheck.base.wording import suggestion
from stopcheck.config.providers import Provider, load_provider
from stopcheck.errors import FileError, StopcheckError
from stopcheck.spec import upgrade
from stopcheck.spec.cases import Case
from stopcheck.spec.suite_file import load_suite
from stopcheck.spec.terms import WORKLOADS

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the data inside the package, and a checkout has it at the top.
SHIPPED = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
BASELINES = Path("reports", "baselines")
YAML_SUFFIXES = (".yaml", ".yml")
# Other subfolders are left alone, since they may hold a gateway's own YAML, or node_modules.
PROVIDER_FOLDERS = ("providers", "providers/hosted", "providers/engines", "providers/layers")


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES and not path.name.startswith(".")


def yaml_in(base: Path, *folders: str) -> list[Path]:
    return [path for name in folders for path in sorted(base.glob(f"{name}/*")) if is_yaml(path)]


def _by_stem(paths: Sequence[Path]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in paths:
        if files.setdefault(path.stem, path) != path:
            raise FileError(path, None, f"has the same name as {files[path.stem]}. Rename one.")
    return files


def _as_shipped(case: Case, ours: Case | None) -> Case | None:
    if ours is None or ours.fingerprint != case.fingerprint:
        return None
    spec = upgrade.copy_of_shipped(case.spec, ours.spec)
    return None if spec.expect else replace(case, spec=spec, is_shipped=True)


@dataclass(frozen=True)
class Workspace:
    root: Path = field(default_factory=Path)
    shipped: Path = SHIPPED
    _providers: dict[str, Provider] = field(default_factory=dict, init=False, compare=False)

    def _yaml_files(self, *folders: str) -> dict[str, Path]:
        files: dict[str, Path] = {}
        for base in (self.shipped, self.root):
            files |= _by_stem(yaml_in(base, *folders))
        return files

    def _existing(self, relative: Path) -> Path | None:
        paths = (base / relative for base in (self.root, self.shipped))
        return next((path for path in paths if path.is_file()), None)

    @cached_property
    def provider_files(self) -> dict[str, Path]:
        return dict(sorted(self._yaml_files(*PROVIDER_FOLDERS).items()))

    def provider(self, name: str) -> Provider:
        if name not in self.provider_files:
            if routes := self.routes(name):
                raise StopcheckError(f"Name one route of {name} here: {', '.join(routes)}.")
            known = {*self.provider_files, *self.recorded_columns}
            raise StopcheckError(f"There is no provider {name}. {suggestion(name, known)}")
        if name not in self._providers:
            self._providers[name] = load_provider(self.provider_files[name], self.provider_files)
        return self._providers[name]

    def providers(self) -> dict[str, Provider]:
        """Every provider, but for a file that is still a draft."""
        for name in self.provider_files:
            with suppress(FileError):
                self.provider(name)
        return dict(sorted(self._providers.items()))

    def routes(self, product: str) -> list[str]:
        return [name for name, each in self.providers().items() if each.family == product]

    def expanded(self, names: Sequence[str]) -> list[str]:
        """A name that no provider or column has may be a product's, and means all its routes."""
        known = {*self.provider_files, *self.recorded_columns}
        expanded = []
        for name in names:
            if name not in known and (routes := self.routes(name)):
                expanded += routes
            else:
                expanded.append(name)
        return expanded

    def cases(self, suites: Sequence[Path] = ()) -> list[Case]:
        """The cases of the named files, or of every suite."""
        files = _by_stem(suites) if suites else self._yaml_files("suites")
        return [case for path in files.values() for case in self._suite(path)]

    def _suite(self, path: Path) -> list[Case]:
        """A case is shipped if stopcheck has one of its name and meaning, wherever the file is."""
        cases = load_suite(path)
        original = self.shipped / "suites" / f"{path.stem}.yaml"
        if not original.is_file():
            return cases
        ours = cases if original.samefile(path) else load_suite(original)
        by_name = {case.name: case for case in ours}
        return [_as_shipped(case, by_name.get(case.name)) or case for case in cases]

    @cached_property
    def recorded_columns(self) -> dict[str, Path]:
        """Each column that has cassettes, with their folder."""
        folders = (path for base in (self.shipped, self.root) for path in base.glob("cassettes/*"))
        return {folder.name: folder for folder in folders if any(folder.glob("*.yaml"))}

    def cassette(self, column: str, suite: str) -> Path | None:
        return self._existing(Path("cassettes", column, f"{suite}.yaml"))

    def own_cassette(self, column: str, suite: str) -> Path:
        return self.root / "cassettes" / column / f"{suite}.yaml"

    def baseline(self, column: str) -> Path | None:
        return self._existing(BASELINES / f"{column}.json")

    def own_baseline(self, column: str) -> Path:
        return self.root / BASELINES / f"{column}.json"


def select(cases: Sequence[Case], keywords: Sequence[str], tags: Sequence[str]) -> list[Case]:
    """The cases whose name holds any of the keywords, and that have any of the tags."""
    chosen = [
        case.selected_by(tags)
        for case in cases
        if (not keywords or any(keyword.lower() in case.name.lower() for keyword in keywords))
        and (not tags or set(tags) & set(case.spec.tags))
    ]
    if not chosen:
        raise StopcheckError("No case is selected. `stopcheck list cases` shows names and tags.")
    return chosen


def cases_for(provider: Provider, cases: Sequence[Case]) -> list[Case]:
    """A provider's tags narrow the shipped cases. The user's own always run."""
    tags = set(provider.tags)
    if tags:
        return [
            case for case in cases if not case.is_shipped or tags & {case.suite, *case.spec.tags}
        ]
    if provider.tokenizer:
        return list(cases)
    # The workloads are for a real vocabulary. Elsewhere they run only if nothing else is chosen.
    others = [case for case in cases if not (case.is_shipped and case.suite == WORKLOADS)]
    return others or list(cases)
