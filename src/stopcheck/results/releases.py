"""What came with each release, so that an upgrade of stopcheck alone turns no run red.

The judge always applies today's rules. The rating reads this to tell what an older baseline or
recording could not have known.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from stopcheck.evidence.exchange import Signature
from stopcheck.results.cell import Cell
from stopcheck.spec.terms import JUDGED, RUNS_ON


@dataclass(frozen=True)
class Release:
    cases: tuple[str, ...] = ()  # suites, or full names of cases in older suites
    on_real_models: frozenset[str] = frozenset()  # older cases that only the scripted model had run
    # Findings that earlier releases overlooked in the very same reply, with the cells where.
    findings: Mapping[str, Callable[[Cell], bool]] = field(default_factory=dict)
    # The name that a reply had before, and the name that the same reply has now.
    renamed: tuple[tuple[str, str], ...] = ()
    variants: tuple[tuple[str, str], ...] = ()  # the same, for variants
    refusals: tuple[str, ...] = ()  # findings that earlier releases took for a sound refusal
    # Findings that earlier releases gave in error, with the cells where.
    withdrawn: Mapping[str, Callable[[Cell], bool]] = field(default_factory=dict)


def _names_in(file: str) -> frozenset[str]:
    return frozenset(Path(__file__).with_name(file).read_text(encoding="utf-8").split())


def _of_a_told_ending(cell: Cell) -> bool:
    return bool(cell.upstream) and not cell.written.tokens and cell.written.control_text is not None


# By the middle number of the version. The first release, 0.1, has all that is not listed.
RELEASES = {
    2: Release(
        cases=("delivery", "fuzzed", "layers", "nightly", "real-requests", "tokenizers"),
        on_real_models=_names_in("on_real_models_since_0.2.txt"),
    ),
    3: Release(
        cases=(
            "nightly/twice-in-one-word",
            "nightly/first-character-repeated",
            "nightly/tokens-at-limit",
            "tokenizers/two-stops-in-a-real-token",
            "tokenizers/logprobs-on-real-tokens",
            "workloads",
            "upstream",
        ),
        findings={
            "stop-field-missing": lambda cell: cell.source.shipped and release_of(cell.case) == 1,
            "finish-missing": _of_a_told_ending,
            "layer-error": _of_a_told_ending,
        },
        refusals=("layer-crash", "stop-refused"),
        renamed=(
            ("text-lost", "stopped-early"),
            ("held-text-lost", "stopped-early"),
            ("list-order-wins", "stop-ignored"),
            ("stop-rewritten", "stop-escaped"),
        ),
        variants=(("no", RUNS_ON),),
        # A refusal inside a stream, which the unstreamed request gets with a status.
        withdrawn={"server-error": lambda cell: cell.got.status == 200 and cell.got.text is None},
    ),
    4: Release(
        cases=("nightly/space-unstreamed",),
        findings={
            "stop-not-forwarded": lambda cell: cell.case == "upstream/stops-ignored",
            "layer-error": lambda cell: cell.source.shipped and cell.case.startswith("layers/"),
        },
    ),
}


def release_of(case: str, *, scripted: bool = True) -> int:
    """The release that first ran this shipped case on such a model."""
    suite = case.partition("/")[0]

    def brought(release: Release) -> bool:
        widened = not scripted and case in release.on_real_models
        return widened or suite in release.cases or case in release.cases

    return max((number for number, each in RELEASES.items() if brought(each)), default=1)


def only_the_judge_differs(was: Signature, release: int, now: Cell) -> bool:
    """Whether `release` could have said `was` of the reply that the cell has now."""
    came, went = {*now.findings} - {*was.findings}, {*was.findings} - {*now.findings}
    since = [each for number, each in RELEASES.items() if number > release]
    if any(went == {name} and where(now) for r in since for name, where in r.withdrawn.items()):
        return True
    if not (came or went) and any((was.variant, now.variant) in r.variants for r in since):
        return True
    if was.verdict == "unsupported" or was.variant == "refused":
        return any(came and came <= {*later.refusals} for later in since)
    if not came or was.variant != now.variant or was.verdict not in JUDGED:
        return False
    for later in since:
        came -= {name for name, overlooked in later.findings.items() if overlooked(now)}
        for old, new in later.renamed:
            if old in went and new in came:
                came, went = came - {new}, went - {old}
    return not (came or went)
