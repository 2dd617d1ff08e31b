"""stopcheck fuzz"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from stopcheck.base.wording import counted
from stopcheck.cli import options
from stopcheck.cli.options import INTERRUPTED
from stopcheck.cli.progress import progress_bars
from stopcheck.errors import StopcheckError

if TYPE_CHECKING:
    from stopcheck.run.target import Target
    from stopcheck.tools.fuzz import Campaign


def fuzz(
    provider: Annotated[
        str | None, Argument(help="An engine that runs the scripted model.")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="The same seed tries the same scripts.")] = 0,
    budget: Annotated[
        int, Option(min=1, metavar="N", help="Scripts to try. Shrinking comes on top.")
    ] = 200,
    out: Annotated[Path, Option(metavar="DIR", help="Where the cases go.")] = options.LATEST,
    baseline: options.BaselineFile = None,
    url: options.Url = None,
    protocol: options.ProtocolName = None,
    model: options.Model = None,
    scripted: options.Scripted = None,
    key_env: options.KeyEnv = None,
    header: options.Headers = None,
    binary: options.Binary = None,
    column: options.ColumnName = None,
) -> None:
    """Generate scripts and stops, and shrink each finding to a case. Exits 1 on a new one."""
    import tempfile

    from hypothesis.configuration import set_hypothesis_home_dir

    from stopcheck.base.storage import check_writable
    from stopcheck.config.workspace import Workspace
    from stopcheck.run import target
    from stopcheck.run.session import Session
    from stopcheck.tools.fuzz import Campaign

    if not (provider or url):
        raise StopcheckError("Name the provider to fuzz, or give --url.")
    scripted = True if scripted is None and url else scripted
    headers = options.parsed_headers(header)
    overrides = target.Overrides(
        url, protocol, model, scripted, key_env, headers=headers, binary=binary, column=column
    )
    workspace = Workspace()
    (chosen,) = target.resolve(workspace, [provider] if provider else [], overrides)
    if not chosen.provider.scripted:
        raise StopcheckError(f"Fuzzing needs the scripted model, which {chosen.column} is not.")
    target.attach_baselines([chosen], workspace, baseline)
    check_writable(out)
    interrupted = False
    with (
        tempfile.TemporaryDirectory() as home,
        Session(chosen, [], resamples=budget * 100) as session,
        progress_bars([chosen.column], budget) as advance,
    ):
        set_hypothesis_home_dir(home)
        campaign = Campaign(
            session.measure, lambda: advance(chosen.column), lambda: not session.halted
        )
        try:
            campaign.run(seed, budget)
        except KeyboardInterrupt:
            interrupted = True
        halted = session.halted
    code = _report_campaign(campaign, chosen, out, halted)
    raise Exit(INTERRUPTED if interrupted else code)


def _report_campaign(campaign: "Campaign", chosen: "Target", out: Path, halted: str | None) -> int:
    from stopcheck.base.storage import write_atomically
    from stopcheck.render import picture
    from stopcheck.render.terminal import Screen
    from stopcheck.spec.cases import dump_suite
    from stopcheck.spec.findings import sentence

    screen = Screen()
    known = {finding for entry in (chosen.baseline or {}).values() for finding in entry.findings}
    for found in campaign.found.values():
        state = ("known", "dim") if found.finding in known else ("NEW", "bold red")
        modes = " and ".join(cell.mode for cell in found.cells)
        screen.line(state, f" {found.finding} ({modes}): {sentence(found.finding)}")
        for label, value in picture.rows(found.cells[0]):
            screen.line((f"  {label:<10}", "dim"), value)
    new = campaign.found.keys() - known
    screen.line(
        f"{counted(campaign.tried, 'script')} tried, {campaign.judged} judged: "
        f"{counted(len(campaign.found), 'finding')}, {len(new)} new."
    )
    if campaign.found:
        path = out / f"fuzz-{chosen.column}.yaml"
        write_atomically(path, dump_suite([found.as_case() for found in campaign.found.values()]))
        screen.line(f"The cases are in {path}. To keep them, move that file to suites/.")
    if halted:
        screen.paragraph(f"Stopped early: {halted}", style="yellow")
    return 1 if new else 3 if halted or campaign.judged * 5 < campaign.tried * 4 else 0
