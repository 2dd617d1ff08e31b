"""All that is known of earlier releases. No other module knows an old name or release.

Each reader of a stored file passes its document through here, and gets today's shape. A document
that is damaged passes as it is, so that its reader can say what is wrong.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from stopcheck.spec.case_format import Spec
from stopcheck.spec.findings import sentence
from stopcheck.spec.terms import RUNS_ON, UPSTREAM_TROUBLES, case_of

Record = dict[str, Any]

# Keys that suites may still have, with today's name or with None if they no longer mean anything.
OLD_SUITE_KEYS: dict[str, str | None] = {"edition": None}
OLD_CASE_KEYS: dict[str, str | None] = {"echoed_since": None, "upstream_finish": "upstream"}


# The files


def suite(document: Any) -> Any:
    if not (isinstance(document, dict) and isinstance(document.get("cases"), list)):
        return document
    return _renamed(document, OLD_SUITE_KEYS) | {"cases": [*map(_case, document["cases"])]}


def spellings(written_case: Record) -> dict[str, str]:
    """The old names that a case uses, by today's. Its fingerprint goes by those."""
    return {new: old for old, new in OLD_CASE_KEYS.items() if new and old in written_case}


def copy_of_shipped(copy: Spec, shipped: Spec) -> Spec:
    """Up to 0.3, a shipped case had its note for the reader under `expect`."""
    if copy.expect and copy.expect == shipped.by_rule:
        return copy.model_copy(update={"expect": None, "by_rule": copy.expect})
    return copy


def cassette(document: Record) -> Record:
    """Of a document in which every scalar is text."""
    about = document["stopcheck"]
    for origin in about["recordings"]:
        origin.setdefault("release", origin.pop("edition", "1"))
    if about["format"] == "1":
        about.setdefault("exchanges", len(document["interactions"]))  # the first did not count
        for record in about["cells"].values():
            if "varies" in record:
                cell, code, mode, spec = record["varies"]
                record["varies"] = {"cell": cell, "attempt": 0, "code": code, "mode": mode}
                record["varies"]["case"] = json.dumps(_case(json.loads(spec)))
        _counters_to_variations(about["cells"], document["interactions"])
    return document


def _counters_to_variations(records: Record, interactions: list[Record]) -> None:
    """Up to 0.3, a second request that a verdict rests on had a role of its own in its sample."""
    first_requests = {}
    for interaction in interactions:
        place = interaction["stopcheck"]
        cell = place["cells"][0]
        attempt = place["attempt"]
        request = interaction["request"]["body"]
        if place["role"] == "reply":
            first_requests[cell, attempt] = request
        elif place["role"] == "counter":
            code = "again" if request == first_requests.get((cell, attempt)) else "counter-test"
            key = f"{cell} {attempt} {code}"
            records[key] = records[cell] | {
                "stops": [[]],  # only its request has them
                "varies": {"cell": cell, "attempt": attempt, "code": code, "mode": place["mode"]},
            }
            place.update(cells=[key], role="reply", attempt=0)


def baseline(columns: Any) -> Any:
    for entries in _records(columns.values() if isinstance(columns, dict) else None):
        by_case = [(case_of(key), it) for key, it in entries.items() if isinstance(it, dict)]
        _stamp(by_case)
        for _, entry in by_case:
            # 0.3 kept no share. Against this one, only a fault in every reply has risen.
            if isinstance(names := entry.pop("intermittent", None), list):
                entry["shares"] = dict.fromkeys(map(str, names), 0.8)
    return columns


def results(document: Record) -> Record:
    by_column = defaultdict(list)
    for cell in _records(document.get("cells")):
        by_column[str(cell.get("column"))].append((str(cell.get("case")), cell))
        if "detail" not in cell and isinstance(findings := cell.get("findings"), list) and findings:
            cell["detail"] = _without_sentences(cell.get("reason", ""), findings)
        if "told" not in cell and cell.get("upstream"):
            cell["told"] = _told_in(cell.get("request"))
    for cells in by_column.values():
        _stamp(cells)
    for column in _records(document.get("columns")):
        _column(column)
    return document


def night(record: Record) -> Record:
    """Up to 0.3, an example's reason began with the sentences of its findings."""
    for change in _records(record.get("changes")):
        for example in _records([change.get("example")]):
            if "reason" in example:
                example["detail"] = _without_sentences(example.pop("reason"), [change.get("name")])
    return record


def builds(record: Record) -> Record:
    """Up to 0.3, only the words of a build's problem said that it lacks the route."""
    if isinstance(problems := record.get("problems"), dict):
        unrouted = [version for version, text in problems.items() if "HTTP 404" in str(text)]
        record.setdefault("unrouted", unrouted)
    return record


def _records(items: object) -> list[Record]:
    if not isinstance(items, Iterable):
        return []
    return [item for item in items if isinstance(item, dict)]


def _renamed(record: Record, names: Mapping[str, str | None]) -> Record:
    pairs = ((names.get(key, key), value) for key, value in record.items())
    return {key: value for key, value in pairs if key is not None}


def _case(written: Any) -> Any:
    return _renamed(written, OLD_CASE_KEYS) if isinstance(written, dict) else written


def _column(column: Record) -> None:
    for each in _records(column.get("history")):
        night(each)
    for each in _records([column.get("builds")]):
        builds(each)
    for rating in _records([column.get("rating")]):
        # The cases that the rating set aside were all that told of a recording's age.
        if "recorded_by" not in column and column.get("source") == "recorded":
            newer = (case_of(str(key)) for key in rating.get("newer") or ())
            first = [_first_release(case, bool(column.get("scripted"))) for case in newer]
            column["recorded_by"] = min(first, default=1) - 1


def _stamp(records: list[tuple[str, Record]]) -> None:
    """0.1 and 0.2 did not say which release judged a cell. The cases of a column tell."""
    if unstated := [record for _, record in records if not record.get("release")]:
        first = (_first_release(case, is_scripted(it.get("way"))) for case, it in records)
        release = min(max(first), 2)
        for record in unstated:
            record["release"] = release


def _without_sentences(reason: object, findings: Iterable[object]) -> str:
    said = {sentence(str(name)) for name in findings}
    return "; ".join(part for part in str(reason).split("; ") if part not in said)


def _told_in(request: object) -> str | None:
    told = re.search(r"<upstream>(.*?)</upstream>", str(request))
    return told[1] if told else None


# The cases that came with each release

# Suites or cases, by the middle number of the version. 0.1 has all that are not listed.
CASES_SINCE = {
    2: {"delivery", "fuzzed", "layers", "nightly", "real-requests", "tokenizers"},
    3: {
        "nightly/twice-in-one-word",
        "nightly/first-character-repeated",
        "nightly/tokens-at-limit",
        "tokenizers/two-stops-in-a-real-token",
        "tokenizers/logprobs-on-real-tokens",
        "workloads",
        "upstream",
    },
    4: {
        "delivery/logprobs-after-false-start",
        "endings",
        "nightly/counted-to-the-end",
        "nightly/earliest-of-three",
        "nightly/empty-reply",
        "nightly/empty-stream",
        "nightly/fifth-is-blank",
        "nightly/markers-then-null",
        "nightly/natural-end",
        "nightly/not-rewritten",
        "nightly/space-in-code",
        "nightly/tokens-unstreamed",
        "provider-endings",
        "upstream/finish-twice",
        "upstream/finish-twice-at-limit",
    },
}


# The cases that each release took out of a night, since denser ones show all that they did.
_LEFT_THE_NIGHT = {
    4: {
        "nightly/earliest-wins",
        "nightly/earliest-wins-in-code",
        "nightly/first-character-repeated",
        "nightly/long-attempt",
        "nightly/markers-then-space",
        "nightly/not-decoded",
        "nightly/not-split-or-encoded",
        "nightly/twice-in-one-word",
    },
}


def left_the_night_after(release: int, case: str) -> bool:
    return any(case in cases for number, cases in _LEFT_THE_NIGHT.items() if number > release)


@cache
def widened_in_0_2() -> frozenset[str]:
    """The cases that 0.1 ran only on the scripted model."""
    path = Path(__file__).with_name("on_real_models_since_0.2.txt")
    return frozenset(path.read_text(encoding="utf-8").split())


def is_scripted(way: object) -> bool:
    return way not in ("echoed", "forced")


def came_after(release: int, case: str, *, scripted: bool) -> bool:
    """Whether that release could not yet run this shipped case on such a model."""
    return _first_release(case, scripted) > release


def is_in_every_model(case: str) -> bool:
    """Whether the scripted model of every release has the tokens of this shipped case."""
    return _first_release(case, scripted=True) == 1


def _first_release(case: str, scripted: bool) -> int:
    names = {case, case.partition("/")[0]}
    releases = [number for number, cases in CASES_SINCE.items() if names & cases]
    if not scripted and case in widened_in_0_2():
        releases.append(2)
    return max(releases, default=1)


# The verdicts that changed with each release


class Revision(NamedTuple):
    """One reply, as earlier releases named it and as this one does."""

    was: str | None  # a finding, a variant or "unsupported". None if they saw nothing
    now: str
    where: Callable[[Record], bool] = lambda cell: True  # of today's cell, as results.json has it


def _is_one_of(*cases: str) -> Callable[[Record], bool]:
    return lambda cell: cell["case"] in cases and "shipped" in cell


def _is_of_first_release(cell: Record) -> bool:
    return "shipped" in cell and _first_release(cell["case"], True) == 1


def _has_told_ending(cell: Record) -> bool:
    return cell.get("told") not in (None, *UPSTREAM_TROUBLES)


def _has_several_stops(cell: Record) -> bool:
    return len(cell.get("stops", ())) > 1


def _is_refused_in_stream(cell: Record) -> bool:
    return cell.get("status") == 200 and cell["text"] is None


def was_inconclusive(release: int, reason_code: str) -> bool:
    """Whether that release had no verdict for a cell that now has one, for this reason."""
    return release < 4 and reason_code == "control-damaged"


_REFUSALS = ("unsupported", "refused")
_REVISIONS = {
    3: [
        Revision(None, "stop-field-missing", _is_of_first_release),
        Revision(None, "finish-missing", _has_told_ending),
        Revision(None, "layer-error", _has_told_ending),
        *(Revision(was, now) for was in _REFUSALS for now in ("layer-crash", "stop-refused")),
        *(
            Revision("server-error", it, _is_refused_in_stream)
            for it in (*_REFUSALS, "stop-refused")
        ),
        Revision("text-lost", "stopped-early"),
        Revision("held-text-lost", "stopped-early"),
        Revision("list-order-wins", "stop-ignored"),
        Revision("stop-rewritten", "stop-escaped"),
        Revision("no", RUNS_ON),
    ],
    4: [
        Revision(None, "cut-call-looks-whole"),
        Revision(None, "marker-leaked"),
        Revision("match-returned", "list-order-wins", _has_several_stops),
        Revision("match-returned", "stop-ignored", _has_several_stops),
        Revision("stop-ignored", "match-returned", _has_several_stops),
        Revision(None, "kept-generating", _is_one_of("structured/in-tool-arguments")),
        Revision(None, "stop-not-forwarded", _is_one_of("upstream/stops-ignored")),
        Revision(None, "layer-error", _is_one_of("layers/generation-fails")),
        Revision(None, "layer-error", _is_one_of("layers/generation-times-out")),
    ],
}


def only_the_judge_differs(release: int, was: set[str], now: set[str], cell: Record) -> bool:
    """Whether that release could have said `was` of the reply of which this one says `now`."""
    went: set[str | None] = {*(was - now)}
    came = now - was
    since = (each for number, listed in _REVISIONS.items() if number > release for each in listed)
    for revision in since:
        if revision.was in (None, *went) and revision.now in came and revision.where(cell):
            went.discard(revision.was)
            came.discard(revision.now)
    return was != now and not (went or came)
