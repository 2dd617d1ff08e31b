"""stopcheck load"""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.cli.backend_flags import with_backend_flags
from stopcheck.cli.progress import progress_bars
from stopcheck.errors import StopcheckError

if TYPE_CHECKING:
    from stopcheck.render.terminal.screen import Screen
    from stopcheck.results.matrix import Fault
    from stopcheck.run.target import Overrides

_USUAL_WIDTH = 16


@with_backend_flags
def load(
    overrides: "Overrides",
    provider: Annotated[str | None, Argument(help="A name from `stopcheck list`.")] = None,
    requests: Annotated[
        int, Option(min=2, max=20_000, metavar="N", help="Requests with a stop to send.")
    ] = 240,
    seed: Annotated[int, Option(metavar="N", help="The same seed sends the same requests.")] = 0,
    max_requests: options.MaxRequests = None,
    out: options.Out = options.LATEST,
) -> None:
    """Send many requests at once, each with its own stop, and judge each. 16 at a time, unless
    --concurrency says otherwise."""
    from stopcheck.base.storage import check_writable
    from stopcheck.config.workspace import Workspace
    from stopcheck.render import labels, standing
    from stopcheck.render.publish import write_reports
    from stopcheck.render.terminal.screen import Screen
    from stopcheck.results.matrix import summarise
    from stopcheck.run import target
    from stopcheck.run.ledger import Ledger
    from stopcheck.run.session import Session
    from stopcheck.tools import load as loading
    from stopcheck.transport.limits import Allowance

    if not (provider or overrides.url):
        raise StopcheckError("Name the provider to load, or give --url.")
    width = _USUAL_WIDTH if overrides.concurrency is None else overrides.concurrency
    names = [provider] if provider else []
    (chosen,) = target.resolve(Workspace(), names, replace(overrides, concurrency=width))
    loading.check(chosen.provider)
    check_writable(out)
    cases, screen = loading.cases(requests, seed), Screen()
    session = Session(chosen, cases, Allowance(max_requests))
    ledger, interrupted = Ledger(session, cases, None), False
    with session:
        with progress_bars([chosen.column], len(cases)) as advance:
            try:
                loading.together(session, cases, lambda: advance(chosen.column))
            except KeyboardInterrupt:
                interrupted = True
        results = ledger.conclude()
        write_reports(results, out)
        (summary,) = summarise(results)
        column = summary.column
        screen.line((column.id, "bold"), f"  {labels.facts(column)}")
        stops = counted(len({case.stops for case in cases}), "different stop")
        screen.paragraph(
            f"{requests:,} requests with {stops}, {min(width, requests)} at a time.", 2
        )
        screen.paragraph(labels.coverage(summary), 2)
        for fault in summary.faults:
            alone = (0, 0) if interrupted else loading.alone(session, cases, fault)
            _print_fault(screen, fault, *alone)
    assert column.rating is not None
    screen.paragraph(standing.status(column.rating), 2)
    raise Exit(options.INTERRUPTED if interrupted else results.exit_code)


def _print_fault(screen: "Screen", fault: "Fault", judged: int, again: int) -> None:
    from stopcheck.render import picture, reproduce
    from stopcheck.spec.findings import sentence

    cell = fault.cells[0]
    screen.line("  ", (fault.finding, "bold red"), f" ({counted(len(fault.cells), 'request')})")
    screen.paragraph(f"{sentence(fault.finding)}. {picture.one_line(cell, fault.finding)}", 4)
    if judged:
        verdict = {0: "so the load is the cause", judged: "so it is not the load"}
        reading = verdict.get(again, "so it comes and goes by itself, or has two causes")
        screen.paragraph(f"Sent again one at a time, {again} of {judged} show it, {reading}.", 4)
    screen.line("    ", (reproduce.show_command(cell), "dim"))
