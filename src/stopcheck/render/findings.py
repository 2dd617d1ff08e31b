"""The page of findings: each distinct fault of each column, with its smallest case."""

from stopcheck.render import labels, reproduce
from stopcheck.render.markdown import document, escaped, fenced, fenced_picture, title
from stopcheck.results import matrix
from stopcheck.results.model import Results
from stopcheck.spec.findings import sentence


def findings_page(results: Results) -> str:
    blocks = [
        "# Findings",
        "Each distinct fault of each engine, with its smallest case. "
        "`stopcheck report --findings FILE` generates this page. In a picture, `⟦ ⟧` marks the "
        "match, and the letters in a request are the script, which the scripted model emits.",
    ]
    for summary in matrix.summarise(results):
        column = summary.column
        if column.source == "documented":
            continue
        blocks += [
            f"## {title(column)}",
            escaped(f"{column.protocol}, {labels.provenance(column)}."),
        ]
        if not summary.faults:
            blocks.append("No fault was found.")
        elif column.scripted:
            blocks.append(fenced(reproduce.serve_commands(column), "sh"))
        for fault in summary.faults:
            cell = fault.cells[0]
            about = f"{labels.extent(fault)}. Smallest: {cell.key}. {results.about(cell.case)}"
            blocks += [f"### {escaped(f'{fault.finding}: {sentence(fault.finding)}')}"]
            blocks += [escaped(about), fenced_picture(cell)]
            blocks.append(fenced(reproduce.curl(cell.request), "sh") if cell.request else "")
    return document(blocks)
