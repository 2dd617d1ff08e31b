"""The page of findings: each product's faults in a few words, and what to do about them."""

from stopcheck.render.markdown.markup import code, document, escaped
from stopcheck.render.report.faults import Fault
from stopcheck.render.report.products import Product, count_of_faults
from stopcheck.render.report.whole import Report

_INTRODUCTION = (
    "Each product's worst fault comes first. The HTML report has every cause's cases and its place "
    "in the source, and `stopcheck show CASE COLUMN --markdown` writes a bug report."
)


def findings_page(report: Report) -> str:
    products = [product for group in report.distinct_groups for product in group.measured]
    blocks = ["# Findings", f"{count_of_faults(products)}. {_INTRODUCTION}"]
    for product in products:
        faults = "\n".join(map(_fault, product.faults.unintended))
        older = " ".join(product.in_other_versions)
        hazards = " ".join(f"{check.hazard}." for check in product.faults.hazards)
        if faults or older or hazards:
            blocks += [f"## {escaped(product.title)}", faults]
            blocks += [f"**Hazards.** {escaped(hazards)}" if hazards else "", escaped(older)]
    intended = [_intended(fault, it) for it in products for fault in it.faults.intended]
    if intended:
        blocks += ["## Intended, and so not counted", "\n".join(intended)]
    return document(blocks)


def _fault(fault: Fault) -> str:
    advice = escaped(f"({fault.finding}). Workaround: {fault.workaround}")
    lead = f"- **{escaped(fault.sentence)}** {advice}"
    more = escaped(fault.in_short)
    # Where the text is right, the sentence already says all that an example would.
    if fault.severity == "text":
        more = f"{code(fault.example_line)} {more}".strip()
    return f"{lead}\\\n  {more}" if more else lead


def _intended(fault: Fault, product: Product) -> str:
    """A product that has no heading on the page gets its version here."""
    name = product.name if product.faults.unintended else product.title
    return f"- **{escaped(name)}.** {escaped(fault.as_intended)}"
