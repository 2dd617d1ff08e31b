"""A backend that counts produced tokens apart from billed ones, as Cohere does."""

import json
import re
from dataclasses import replace

import httpx
import pytest
from support import CASES, measure, named

from stopcheck.results import baseline
from stopcheck.results.matrix import summarise
from stopcheck.server.service import Service, content

PIECES = {piece for case in CASES for piece in case.script}
BILLED = "accounting/match-billed"
SOME = [*named(BILLED), *(case for case in CASES if case.suite == "everyday")]
SPECIAL_TOKENS = 2


def cohere(*, runs_on):
    """It bills one token at a stop, and says how many it produced."""
    service = Service(PIECES, "cohere-v2")

    def counted(request, **changes):
        body = json.loads(request.content) | {"stream": False, **changes}
        reply = service(httpx.Request("POST", request.url, json=body)).json()
        return reply["usage"]["tokens"]["output_tokens"], reply["finish_reason"]

    def respond(request):
        tokens, finish = counted(request)
        produced = counted(request, stop_sequences=None)[0] if runs_on else tokens
        counts = iter([1 if finish == "STOP_SEQUENCE" else tokens, produced + SPECIAL_TOKENS])
        body = re.sub(
            rb'(?<="output_tokens":)\d+', lambda _: b"%d" % next(counts), content(service(request))
        )
        return httpx.Response(200, content=body)

    return respond


def answers(results):
    (summary,) = summarise(results)
    return {name: answer.measured for name, answer in summary.answers.items()}


@pytest.mark.parametrize("scripted", [True, False])
@pytest.mark.parametrize(
    ("runs_on", "ends", "variant"),
    [(True, "runs on, unbilled", "runs-on-unbilled"), (False, "yes", "no")],
)
def test_running_on_unbilled_is_a_variant(runs_on, ends, variant, scripted):
    results = measure(cohere(runs_on=runs_on), SOME, protocol="cohere-v2", scripted=scripted)
    said = answers(results)
    assert (said["billed-gap"], said["generation-ends"], said["match-billed"]) == (
        "yes",
        ends,
        "no",
    )
    assert {cell.variant for cell in results.cells if cell.case == BILLED} == {variant}
    assert results.exit_code == 0


@pytest.mark.parametrize(("protocol", "answer"), [("cohere-v2", "no"), ("openai-chat", None)])
def test_the_gap_is_answered_only_where_both_counts_are_given(protocol, answer):
    results = measure(Service(PIECES), named(BILLED), protocol=protocol)
    assert answers(results).get("billed-gap") == answer


@pytest.mark.parametrize(("release", "code"), [(2, 0), (3, 1)])
def test_a_baseline_from_before_the_variant_stays_green(release, code):
    def run(runs_on, known=None):
        return measure(
            cohere(runs_on=runs_on), SOME[:3], known, protocol="cohere-v2", scripted=True
        )

    known = baseline.accepted(run(False).cells)
    known = {key: replace(entry, release=release) for key, entry in known.items()}
    assert run(True, known).exit_code == code
