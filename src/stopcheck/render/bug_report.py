"""A bug report on one cell, in Markdown, for the maintainers of what failed."""

from stopcheck.render import labels, reproduce
from stopcheck.render.markdown import document, escaped, fenced, fenced_picture, title
from stopcheck.results.model import Cell, Column, Results
from stopcheck.spec.findings import sentence


def bug_report(results: Results, cell: Cell, column: Column) -> str:
    what = "; ".join(map(sentence, cell.findings)) or f"{cell.case}: {labels.outcome(cell)}"
    mode = "streamed" if cell.mode == "stream" else "unstreamed"
    blocks = [
        f"# {title(column)}: {escaped(what)} ({mode})",
        escaped(f"Expected: {results.about(cell.case) or cell.case}"),
        fenced_picture(cell),
        "`⟦ ⟧` marks the match." if cell.match else "",
        escaped(cell.reason) if cell.reason != what else "",
        escaped(f"Protocol {column.protocol}, model {column.model}, {labels.provenance(column)}."),
        "## To reproduce",
    ]
    if column.scripted:
        blocks += [
            "The model is a 4 MB Llama that emits exactly the tokens which its prompt encodes, so "
            "the result does not depend on sampling. To build it, install stopcheck "
            "(`pip install .` in its repository) and save this as `case.yaml`:",
            fenced(reproduce.suite_text(results, cell.case), "yaml"),
            escaped(f"Install the engine ({column.install}), and serve the model:")
            if column.launch
            else "Build the model, and serve `scripted.gguf` or the folder `hf`:",
            fenced(reproduce.serve_commands(column, "case.yaml"), "sh"),
            "Once it is up:",
        ]
    if cell.request:
        blocks.append(fenced(reproduce.curl(cell.request), "sh"))
    if cell.raw:
        blocks += [f"## The response (HTTP {cell.status})", fenced(cell.raw)]
    return document(blocks)
