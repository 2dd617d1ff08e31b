"""Products written out by hand, to test what the page makes of them. None is a measurement."""

from made_up import REQUEST, cell, engine

from stopcheck.results.builds import Builds, Trace
from stopcheck.results.cell import Upstream
from stopcheck.results.model import Column, Results

TITLE = "The <b>last</b> letter is lost"
WORKAROUND = "Start it with --keep <all>."
CASES = ("s/one", "s/two", "s/three")


def known(finding, **note):
    return {"note": {"findings": [finding], "when": [], **note}}


def stopped(column, *findings, **fields):
    return cell(column, *findings, wanted_finish=["stop_sequence"], **fields)


def layers():
    """A sound library, a gateway with four routes, one that hides a break, and two APIs."""
    notes = known("text-lost", title=TITLE, workaround=WORKAROUND)

    def door(name, upstream):
        return Column(name, "openai-chat", family="door", upstream=upstream, known=notes)

    hiding = known("break-hidden", intended="its manual says so")
    columns = [
        Column("kit", "stdio", upstream="openai-chat"),
        door("door", "mistral"),
        door("door-crashing", "cohere-v2"),
        door("door-sound", "mistral"),
        door("door-unstreamed", "mistral"),
        Column("meant", "stdio", upstream="mistral", known=hiding),
        Column("far", "mistral", source="documented"),
        Column("other", "cohere-v2", source="documented"),
    ]
    cells = [
        *(stopped(name, case=case) for name in ("kit", "door-sound") for case in CASES),
        stopped("door", "text-lost", text="a"),
        *(stopped("door", case=case) for case in CASES[1:]),
        *(stopped("door-crashing", "layer-crash", case=case, text=None) for case in CASES),
        stopped("door-unstreamed", mode="whole"),
        stopped("meant", "break-hidden"),
    ]
    return Results(columns=columns, cells=cells)


def stack_of_three():
    """A library, a gateway and the reference server, with a fault at another place in each case."""

    def failing(case, finding, owner, at_door, at_server, text):
        hops = [
            Upstream(REQUEST, 200, "", at_door, 64, text, "stop", at="door"),
            Upstream(REQUEST, 200, "", at_server, 64, "a " if at_server else text, "stop"),
        ]
        return cell(
            "kit+door", finding, case=case, text=text, upstream=hops, owners={finding: owner}
        )

    cells = [
        failing("s/first-drops", "stop-not-forwarded", "kit", None, None, "a END"),
        failing("s/second-drops", "stop-not-forwarded", "door", ["END"], None, "a END"),
        failing("s/second-garbles", "text-altered", "door", ["END"], ["END"], "b "),
    ]
    column = Column("kit+door", "stdio", upstream="mistral", stack=["kit", "door"])
    return Results(columns=[column], cells=cells)


def surveyed():
    """One fault ended with 2.0, one began with it, and one was looked for only in 3.0."""
    traces = [
        Trace("prefix-leaked", ["s/two stream"], has=["1.0"], lacks=["2.0", "3.0"]),
        Trace("text-lost", ["s/one stream"], has=["2.0", "3.0"], lacks=["1.0"]),
    ]
    column = engine(
        "aged",
        version="3.0",
        builds=Builds(["1.0", "2.0", "3.0"], traces=traces),
        known=known("text-lost", title=TITLE, workaround=WORKAROUND),
    )
    cells = [
        cell("aged", "text-lost", text="a"),
        cell("aged", case="s/two"),
        cell("aged", "terminator-missing", case="s/three"),
    ]
    return Results(columns=[column], cells=cells)
