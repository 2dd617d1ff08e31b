"""Results written out by hand, to test how reports draw things. None is a measurement."""

from support import cell_of

from stopcheck.evidence.exchange import Request
from stopcheck.results.cell import Upstream
from stopcheck.results.history import Example, Night, Tracked
from stopcheck.results.model import Column, Results
from stopcheck.results.rating import Rating

REQUEST = Request("http://127.0.0.1:9/v1/chat", {}, '{"stop": ["END"]}')


def cell(column, *findings, case="s/one", mode="stream", **fields):
    defaults = {"stops": ["END"], "wanted": ["a "], "text": "a ", "finish": "stop"}
    verdict = fields.pop("verdict", "fail" if findings else "pass")
    return cell_of(case, column, mode, verdict, list(findings), **defaults | fields)


def engine(name, **fields):
    return Column(name, "openai-chat", **{"scripted": True, "provider": name} | fields)


def team_results(text="a EN"):
    """A layer that drops its stops, an engine that was forced, and an API with five nights."""
    example = Example("s/one", "stream", ["END"], "a ", "stop", text, "stop")

    def night(day, status, model, *changes):
        code = {"ok": 0, "changed": 1, "unmeasured": 3}[status]
        return Night(f"2026-03-0{day}T03:00:00Z", status, code, model, changes=list(changes))

    def leak(**fields):
        return Tracked("fault", "prefix-leaked", cells=["s/one stream"], **fields)

    nights = [
        night(1, "ok", "m-1"),
        night(2, "changed", "m-2", leak(news="new", example=example)),
        night(3, "ok", "m-2", leak(state="gone", news="gone")),
        night(4, "unmeasured", None),
        night(5, "changed", "m-2", leak(news="flapping", flaps=True)),
    ]
    rating = Rating("changed", "1 check changed", True, {"s/one stream": "pass → fail"})
    rating.accepted = {"wrong-finish": "our parser ignores it"}
    columns = [
        Column("wrapper", "stdio", scripted=True, upstream="mistral"),
        engine("own-weights"),
        Column("api", "mistral", "m", rating=rating, history=nights),
    ]
    far_side = Upstream(REQUEST, 200, "data: {}", None, 64, "a END b", "stop")
    library = {"upstream": [far_side], "snippet": "python adapter.py", "request": REQUEST}
    cells = [
        cell("wrapper", "stop-not-forwarded", text="a END b", **library),
        cell("own-weights", way="forced", tokens=["a ", "END"], match=[2, 5]),
        cell("api", "prefix-leaked", text=text, request=REQUEST),
    ]
    return Results(columns=columns, cells=cells)
