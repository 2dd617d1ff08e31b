"""stopcheck fuzz"""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from stopcheck.cli import options
from stopcheck.cli.backend_flags import with_backend_flags
from stopcheck.cli.options import INTERRUPTED
from stopcheck.cli.progress import progress_bars
from stopcheck.errors import StopcheckError

if TYPE_CHECKING:
    from stopcheck.results.model import Column
    from stopcheck.run.target import Overrides
    from stopcheck.tools.fuzz import Campaign

_NO_WIDE_TOKENS = (
    "The served model did not write the tokens for characters of several bytes, so those came "
    "a byte at a time. Build it again with `stopcheck model`."
)


@with_backend_flags
def fuzz(
    overrides: "Overrides",
    provider: Annotated[
        str | None, Argument(help="An engine that runs the scripted model.")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="The same seed tries the same scripts.")] = 0,
    budget: Annotated[
        int, Option(min=1, metavar="N", help="Scripts to try. Shrinking comes on top.")
    ] = 200,
    out: Annotated[
        Path, Option(metavar="DIR", help="Where the cases and reports go.")
    ] = options.LATEST,
    baseline: options.BaselineFile = None,
) -> None:
    """Generate scripts and stops, and shrink each finding to a case. Exits 1 on a new one."""
    import tempfile

    from hypothesis.configuration import set_hypothesis_home_dir

    from stopcheck.base.storage import check_writable
    from stopcheck.config.workspace import Workspace
    from stopcheck.render.publish import write_reports
    from stopcheck.results.baseline import known_findings
    from stopcheck.results.rating import Rating
    from stopcheck.run import target
    from stopcheck.run.session import Session
    from stopcheck.scripted.model import scripted_model
    from stopcheck.spec.terms import JUDGED
    from stopcheck.tools.fuzz import Campaign
    from stopcheck.tools.fuzz_examples import WIDE_PROBE, examples

    if not (provider or overrides.url):
        raise StopcheckError("Name the provider to fuzz, or give --url.")
    if overrides.url and overrides.scripted is None:
        overrides = replace(overrides, scripted=True)
    workspace = Workspace()
    (chosen,) = target.resolve(workspace, [provider] if provider else [], overrides)
    if not chosen.provider.scripted:
        raise StopcheckError(f"Fuzzing needs the scripted model, which {chosen.column} is not.")
    target.attach_baselines([chosen], workspace, baseline)
    check_writable(out)
    real_pieces = scripted_model(chosen.provider.tokenizer).real_pieces()
    interrupted = False
    with (
        tempfile.TemporaryDirectory() as home,
        Session(chosen, [], resamples=budget * 100) as session,
        progress_bars([chosen.column], budget) as advance,
    ):
        set_hypothesis_home_dir(home)
        column, backend = session.column, session.backend
        assert backend is not None
        has_wide = any(cell.verdict in JUDGED for cell in session.measure(WIDE_PROBE.case()))
        if not (has_wide or session.halted):
            column.notes.append(_NO_WIDE_TOKENS)
        campaign = Campaign(
            examples(seed, real_pieces, wide_tokens=has_wide),
            session.measure,
            lambda: advance(chosen.column),
            lambda: not session.halted,
        )
        try:
            campaign.run(seed, budget)
        except KeyboardInterrupt:
            interrupted = True
        halted, column.requests = session.halted, backend.requests
    if halted:
        column.notes.append(f"Stopped early: {halted}")
    known = known_findings(chosen.baseline)
    results = campaign.results(column, known, halted)
    if backend.fatal:
        column.rating = Rating("broken", backend.fatal)
    _report(campaign, column, known, out)
    write_reports(results, out)
    raise Exit(INTERRUPTED if interrupted else results.exit_code)


def _report(campaign: "Campaign", column: "Column", known: Collection[str], out: Path) -> None:
    from stopcheck.base.storage import write_atomically
    from stopcheck.render import picture
    from stopcheck.render.terminal.screen import Screen
    from stopcheck.spec.findings import sentence
    from stopcheck.spec.suite_file import dump_suite

    screen = Screen()
    for found in campaign.found.values():
        state = ("known", "dim") if found.finding in known else ("NEW", "bold red")
        modes = " and ".join(cell.mode for cell in found.cells)
        screen.line(state, f" {found.finding} ({modes}): {sentence(found.finding)}")
        for label, value in picture.rows(found.cells[0]):
            screen.line((f"  {label:<10}", "dim"), value)
    if column.rating:
        screen.line(f"{column.rating.summary}.")
    if campaign.found:
        path = out / f"fuzz-{column.id}.yaml"
        write_atomically(path, dump_suite([found.as_case() for found in campaign.found.values()]))
        screen.line(f"The cases are in {path}. To keep them, move that file to suites/.")
    for note in column.notes:
        screen.paragraph(note, style="yellow")
