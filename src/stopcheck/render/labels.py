"""Wording that the reports share."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from stopcheck.base.wording import counted
from stopcheck.protocols import over_http
from stopcheck.render.families import KINDS, Family
from stopcheck.results.matrix import FAULT, Answer, Fault, Summary, only_mode
from stopcheck.results.model import Cell, Column
from stopcheck.spec.findings import SEVERITIES, finding
from stopcheck.spec.reasons import Why
from stopcheck.spec.terms import JUDGED, VERDICTS

SYMBOLS = {
    "pass": "✓",
    "fail": "✗",
    "observed": "○",
    "inconclusive": "?",
    "unsupported": "∅",
    "error": "!",
    "skipped": "-",
}
SEVERITY_SYMBOLS = {"text": "✗", "failure": "×", "finish": "!", "wire": "~"}
SEVERITY_LEGEND = "   ".join(f"{SEVERITY_SYMBOLS[s]} {words}" for s, words in SEVERITIES.items())
STATUS = {
    "ok": "ok",
    "changed": "CHANGED",
    "failed": "FAILED",
    "unmeasured": "NOT MEASURED",
    "broken": "CANNOT RUN",
}
GROUPS = {"engine": "Engines", "layer": "Gateways and libraries", "hosted": "Hosted APIs"}
LAYER_CAVEAT = "Each ran before stopcheck's reference server, so this says nothing of a provider."
TOO_LITTLE = "Too little was judged to say"
COUNTS_CAVEAT = "Backends ran different selections of cases, so compare the faults, not the counts."
_MOST_REASONS = 3
_MOST_SIDE_BY_SIDE = 7
_GISTS = {why.value: why.gist for why in Why}


def provenance(column: Column) -> str:
    if column.source == "documented":
        return "not measured"
    return f"{column.source} {(column.measured_at or '')[:10]}".strip()


def identity(column: Column) -> str:
    """What tells this column from another of the same name."""
    return column.version or ("" if column.scripted else column.model)


def nature(column: Column) -> str:
    """What was asked, so that nothing that only speaks a provider's protocol is taken for it."""
    if column.kind == "layer":
        return f"a layer, before the reference server ({column.upstream})"
    if column.kind == "hosted":
        return f"an API that speaks {column.protocol}" if column.protocol else "an API"
    return f"an engine's {column.protocol} route" if over_http(column.protocol) else "an engine"


def facts(column: Column) -> str:
    served = column.served_model not in (None, column.model) and not column.scripted
    parts = [
        identity(column) and f"{'version' if column.version else 'model'} {identity(column)}",
        nature(column),
        column.flags and f"with {' '.join(column.flags)}",
        column.tokenizer and f"tokenizer {column.tokenizer}",
        served and f"served by {column.served_model}",
        provenance(column),
        column.requests and counted(column.requests, "request"),
    ]
    return ", ".join(str(part) for part in parts if part)


def tally(cells: Iterable[Cell]) -> str:
    counts = Counter(cell.verdict for cell in cells)
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])


def coverage(summary: Summary) -> str:
    """How much was judged, and why the rest was not, unless a green rating gives that reason."""
    cells, rating = summary.cells, summary.column.rating
    told = rating.missed if rating and rating.status == "ok" else {}
    judged = [cell for cell in cells if cell.verdict in JUDGED]
    text = f"{len(judged):,} of {counted(len(cells), 'cell')} judged"
    text += f": {tally(judged)}." if judged else "."
    if forced := sum(cell.way == "forced" for cell in judged):
        text += f" In {forced:,} of them a grammar forced the model's text."
    whys = (_GISTS.get(c.reason_code, c.verdict) for c in cells if c.verdict not in JUDGED)
    rest = Counter(why for why in whys if why not in told).most_common()
    reasons = [f"{why} ({count:,})" for why, count in rest[:_MOST_REASONS]]
    if others := sum(count for _, count in rest[_MOST_REASONS:]):
        reasons.append(f"other reasons ({others:,})")
    return f"{text} Not judged: {'; '.join(reasons)}." if reasons else text


def routes(fault: Fault, family: Family) -> str:
    """Where in a family a fault is. Empty if its routes have it alike."""
    spread = family.spread(fault)
    having = sorted(filter(spread.__getitem__, spread), key=spread.__getitem__, reverse=True)
    if len(having) == 1:
        return f"only on {having[0]}" if len(spread) > 1 else ""
    parts = [f"on {len(having)} of {len(spread)} routes"] if len(having) < len(spread) else []
    if having and spread[having[0]] > 2 * spread[having[1]]:
        parts.append(f"worst on {having[0]}")
    return ", ".join(parts)


def in_family(fault: Fault, family: Family, separator: str = " ") -> str:
    text, where = finding(fault.finding).sentence, routes(fault, family)
    return f"{text}{separator}({where})" if where else text


def extent(cells: Sequence[Cell]) -> str:
    return ", ".join(filter(None, [counted(len(cells), "cell"), only_mode(cells)]))


def detail(cell: Cell) -> str:
    return ", ".join(cell.findings) or cell.variant or ""


def outcome(cell: Cell) -> str:
    return f"{cell.verdict} ({detail(cell)})" if detail(cell) else cell.verdict


def answer_text(answer: Answer, seen: Mapping[str, Any] | None) -> str:
    """Only a measurement stands bare. Beside one, the other kinds appear where they differ."""
    parts = []
    if answer.measured is not None:
        loud = answer.wrong and answer.measured in ("no", FAULT)
        parts.append(answer.measured.upper() if loud else answer.measured + " ✗" * answer.wrong)
    if seen and seen.get("answer") != answer.measured:
        parts.append(f"(seen: {seen.get('answer')})")
    if answer.documented not in (None, answer.measured):
        parts.append(f"[{answer.documented}]")
    return " ".join(parts) or "-"


def tables(summaries: Sequence[Summary]) -> dict[str, list[Summary]]:
    """The columns that have answers, by the heading of their table. A few stand side by side."""
    grouped: dict[str, list[Summary]] = defaultdict(list)
    for summary in sorted(summaries, key=lambda each: KINDS.index(each.column.kind)):
        kind = summary.column.kind
        heading = GROUPS[kind] if len(summaries) > _MOST_SIDE_BY_SIDE else ""
        if kind == "layer":
            heading = f"{GROUPS[kind]}. {LAYER_CAVEAT}"
        if summary.answers:
            grouped[heading].append(summary)
    return grouped


def legend(columns: Sequence[Column]) -> list[str]:
    """For a table of `answer_text`: only the marks that these columns can have."""
    measured = any(column.source != "documented" for column in columns)
    lines = {
        "NO, FAULT, ✗: a fault.  mixed: differs by case.  Any other answer is no fault.": measured,
        "(seen: x): seen in public recordings of other projects' traffic, and not measured.": any(
            column.seen for column in columns
        ),
        "[x]: documented, not measured.": any(column.contract for column in columns),
        "-: not known.": True,
    }
    return [line for line, applies in lines.items() if applies]


def replies(seen: Mapping[str, Any]) -> str:
    count = seen.get("replies", 0)
    return f"{count} public {'reply' if count == 1 else 'replies'}"


def period(days: Sequence[str]) -> str:
    ends = " to ".join(dict.fromkeys(map(str, [*days[:1], *days[-1:]])))
    return f"recorded {ends}" if ends else "with no date stated"


def sighting(seen: Mapping[str, Any]) -> str:
    """How much stands behind an answer that was seen in public recordings."""
    models = ", ".join(map(str, seen.get("models", ())))
    parts = [replies(seen), period(seen.get("dates", ())), models and f"from {models}"]
    return ", ".join(filter(None, parts))
