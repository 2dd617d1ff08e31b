"""Wording that the reports share."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from stopcheck.base.versions import order
from stopcheck.base.wording import counted
from stopcheck.protocols import over_http
from stopcheck.render.report import causes, versions
from stopcheck.render.report.families import KINDS, Family
from stopcheck.results.causes import Cause
from stopcheck.results.cell import Cell
from stopcheck.results.matrix import FAULT, Answer, Summary, only_mode
from stopcheck.results.model import Column
from stopcheck.spec.findings import SEVERITIES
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
SEVERITY_LEGEND = "  ".join(f"{SEVERITY_SYMBOLS[s]} {words}" for s, words in SEVERITIES.items())
STATUS = {
    "ok": "ok",
    "changed": "CHANGED",
    "failed": "FAILED",
    "unmeasured": "NOT MEASURED",
    "broken": "CANNOT RUN",
}
GROUPS = {"engine": "Engines", "layer": "Gateways and libraries", "hosted": "Hosted APIs"}
LAYER_CAVEAT = "Each ran before stopcheck's reference server, unless its stack names another end."
REAL_VOCABULARY = "On a real vocabulary"
TOO_LITTLE = "Too little was judged to say"
RANKING = (
    "Engines are ranked by the wrong replies in stopcheck's own ordinary texts, on one real "
    "vocabulary. Without that figure, the order is by worst fault, then by number of faults."
)
_MOST_REASONS, _MOST_IN_A_LINE = 3, 2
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
    if column.stack:
        end = f", before the reference server ({column.upstream})" if column.upstream else ""
        return f"a stack{end}"
    if column.kind == "layer":
        return f"a layer, before the reference server ({column.upstream})"
    if column.kind == "hosted":
        return f"an API that speaks {column.protocol}" if column.protocol else "an API"
    return f"an engine's {column.protocol} route" if over_http(column.protocol) else "an engine"


def facts(column: Column) -> str:
    served = column.served_model not in (None, column.model) and not column.scripted
    parts = [
        identity(column) and f"{'version' if column.version else 'model'} {identity(column)}",
        behind(column),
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
    if forced := sum(cell.source.way == "forced" for cell in judged):
        text += f" In {forced:,} of them a grammar forced the model's text."
    whys = (_GISTS.get(c.reason_code, c.verdict) for c in cells if c.verdict not in JUDGED)
    rest = Counter(why for why in whys if why not in told).most_common()
    reasons = [f"{why} ({count:,})" for why, count in rest[:_MOST_REASONS]]
    if others := sum(count for _, count in rest[_MOST_REASONS:]):
        reasons.append(f"other reasons ({others:,})")
    return f"{text} Not judged: {'; '.join(reasons)}." if reasons else text


def routes(fault: Cause, family: Family) -> str:
    """Where in a family a fault is. Empty if its routes have it alike."""
    spread = family.spread(fault)
    having = sorted(filter(spread.__getitem__, spread), key=spread.__getitem__, reverse=True)
    if len(having) == 1:
        return f"only on {having[0]}" if len(spread) > 1 else ""
    parts = [f"on {len(having)} of {len(spread)} routes"] if len(having) < len(spread) else []
    if having and spread[having[0]] > 2 * spread[having[1]]:
        parts.append(f"worst on {having[0]}")
    return ", ".join(parts)


def in_family(fault: Cause, family: Family) -> str:
    text, where = causes.sentence(fault), routes(fault, family)
    return f"{text} ({where})" if where else text


def tried_on(family: Family) -> str:
    """How far "none found" reaches. A layer has other code for each provider."""
    dialects = " and ".join(sorted({each.column.upstream or "" for each in family.current} - {""}))
    return f"in {counted(family.judged, 'case')}" + f", before {dialects}" * bool(dialects)


def title(column: Column) -> str:
    """A route in words, from the first sentence of its provider's description."""
    about = re.split(r"\.(?: |$)", column.about.replace("`", ""))[0]
    about = re.sub(", before the reference server as", ", to", about)
    return (
        " to ".join(column.stack)
        or about.removesuffix(", before the reference server")
        or column.id
    )


def route_line(route: Family) -> str:
    """Whether stops work on a family of one column. Without a full stop."""
    if not route.conclusive:
        return TOO_LITTLE.lower() if route.current else "not measured"
    found = [*route.faults, *route.intended]
    said = [text[0].lower() + text[1:] for text in map(causes.sentence, found)]
    if more := len(said[_MOST_IN_A_LINE:]):
        said[_MOST_IN_A_LINE:] = [f"and {counted(more, 'lesser one')}"]
    mostly = any(each.severity == "text" and 2 * len(each.cases) > route.judged for each in found)
    return (
        ("does not work, since " if mostly else "works, except that ") + "; ".join(said)
        if said
        else "works"
    )


def figure(family: Family) -> str:
    return f"{family.wrong} of {len(family.workloads)}" if family.workloads else "-"


def behind(*columns: Column) -> str:
    """Empty unless a newer release than the measured one is known."""
    for column in columns:
        measured = (column.version or "").partition(" ")[0].lstrip("bv")
        if measured and column.newest and order(measured) < order(column.newest.lstrip("bv")):
            newest = ", ".join(each.id for each in columns if each.version == column.newest)
            extent = f"measured only on {newest}" if newest else "not measured"
            return f"{column.newest} is out, and was {extent}"
    return ""


def family_behind(family: Family) -> str:
    return behind(*(each.column for each in family.current))


def cause_facts(cause: Cause, family: Family) -> list[tuple[str, str]]:
    """All that is said of a product's cause below its sentence, each with its label."""
    column, having = family.column_of(family.example(cause)), family.spread(cause)
    where = ", ".join(name for name, cases in having.items() if cases)
    facts = [*causes.facts(cause), ("Routes", where if len(family.current) > 1 else "")]
    if column.kind == "engine" and column.scripted:
        # A pass on another route says nothing of this one.
        protocols = {family.column_of(cell).protocol for cell in cause.cells}
        alike = {each.column.id for each in family.current if each.column.protocol in protocols}
        real = [having[name] for name in family.on_real_vocabulary if name in alike & {*having}]
        seen = "Seen" if any(real) else "Not seen" if real else "Not tried"
        facts.append((REAL_VOCABULARY, seen))
    columns = map(family.column_of, cause.cells)
    ranges = (versions.range_text(each, cause) for each in {c.id: c for c in columns}.values())
    facts.append(("Versions", next(filter(None, ranges), "")))
    return [(label, text) for label, text in facts if text]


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
