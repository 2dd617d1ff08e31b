"""stopcheck serve"""

import contextlib
from pathlib import Path
from typing import Annotated

from typer import Option

from stopcheck.config.workspace import Workspace
from stopcheck.render.terminal.screen import Screen
from stopcheck.server.loopback import Loopback
from stopcheck.server.service import Service
from stopcheck.spec.variations import pieces_for


def serve(
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="With 0, any free port.")
    ] = 8765,
    suite: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Also know the scripts of this suite file. Repeatable."),
    ] = None,
    dialect: Annotated[
        str | None,
        Option(metavar="PROTOCOL", help="Speak only this one, with its provider's refusals."),
    ] = None,
    misbehaviour: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Depart from the rule, as in match-returned. Repeatable."),
    ] = None,
) -> None:
    """Start the reference server on 127.0.0.1. It speaks every protocol and needs no key."""
    workspace = Workspace()
    cases = [*workspace.cases(), *(workspace.cases(suite) if suite else [])]
    pieces = pieces_for(cases)
    service = Service(pieces, dialect, misbehaviour=misbehaviour or ())
    with Loopback(service, service.refuse, port=port) as server:
        Screen().line(f"Serving {dialect or 'every protocol'} at {server.url} until Ctrl-C")
        with contextlib.suppress(KeyboardInterrupt):
            server.stopping.wait()
