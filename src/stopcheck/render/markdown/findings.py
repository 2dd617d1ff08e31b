"""The page of findings: each product's causes in a few words, and what to do about them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from stopcheck.base.wording import counted
from stopcheck.render.markdown.matrix import code, document, escaped
from stopcheck.render.report import causes, families, labels, picture, versions
from stopcheck.render.report.families import Family
from stopcheck.results import matrix
from stopcheck.results.causes import Cause
from stopcheck.results.model import Results

_INTRODUCTION = (
    "Each product's worst fault comes first. The HTML report has every cause's cases and its place "
    "in the source, and `stopcheck show CASE COLUMN --markdown` writes a bug report."
)


def findings_page(results: Results) -> str:
    measured = [each for each in matrix.summarise(results) if each.column.source != "documented"]
    products = [family for group in families.products(measured).values() for family in group]
    blocks = ["# Findings", f"{headline(products)}. {_INTRODUCTION}"]
    for family in products:
        faults = "\n".join(_fault(cause, family) for cause in family.faults)
        older = " ".join(_only_in_other_versions(family))
        if faults or older:
            blocks += [f"## {escaped(_title(family))}", faults, escaped(older)]
    if intended := [_intended(cause, family) for family in products for cause in family.intended]:
        blocks += ["## Intended, and so not counted", "\n".join(intended)]
    return document(blocks)


def headline(products: Sequence[Family]) -> str:
    faults = counted(sum(len(family.faults) for family in products), "fault")
    faulty = sum(bool(family.faults) for family in products)
    measured = counted(len(products), "product")
    return f"stopcheck found {faults} in {faulty} of the {measured} that it measured"


def _title(family: Family) -> str:
    title, behind = f"{family.name} {family.version}".strip(), labels.family_behind(family)
    return f"{title} ({behind})" if behind else title


def _fault(cause: Cause, family: Family) -> str:
    facts = dict(labels.cause_facts(cause, family))
    real = facts.get(labels.REAL_VOCABULARY)
    notes = [
        # Alternatives read wider than the fault is, without the note that joined them.
        cause.alternatives and cause.known.get("note", "").rstrip("."),
        _routes(cause, family),
        real and f"{real} on a real vocabulary",
        *(f"{label} {facts[label]}" for label in ("Versions", "Changed in") if label in facts),
        not cause.varied and "Its conditions are not known",
    ]
    said = escaped(" ".join(f"{note}." for note in notes if note))
    # Where the text is right, the sentence already says all that an example would.
    if cause.severity == "text":
        said = f"{code(picture.one_line(family.example(cause), cause.finding))} {said}".strip()
    advice = escaped(f"({cause.finding}). {causes.workaround(cause)}")
    lead = f"- **{escaped(causes.sentence(cause))}** {advice}"
    return f"{lead}\\\n  {said}" if said else lead


def _routes(cause: Cause, family: Family) -> str:
    spread = family.spread(cause)
    having = [name for name, cases in spread.items() if cases]
    spared = [each.column.id for each in family.current if each.column.id not in having]
    if len(spared) >= len(having):
        return f"On {', '.join(having)}"
    if spared:
        return f"Seen on every route but {', '.join(spared)}"
    return "On every route" if having[1:] else ""


def _intended(cause: Cause, family: Family) -> str:
    name = family.name if family.faults else _title(family)
    text = f"{causes.sentence(cause)} ({cause.finding}): {cause.known['intended']}."
    return f"- **{escaped(name)}.** {escaped(text)}"


def _only_in_other_versions(family: Family) -> Iterator[str]:
    """What the survey of builds found beyond the faults of the columns themselves."""
    gone: dict[tuple[str, str], list[str]] = defaultdict(list)
    for route in family.current:
        if builds := route.column.builds:
            traced = dict.fromkeys(trace.finding for trace in builds.traces)
            for name in (name for name in traced if name not in route.findings):
                gone[route.column.id, versions.ranges(builds, builds.of(name))].append(name)
    for (column, span), names in gone.items():
        yield f"In {span}, {column} had {', '.join(names)}."
