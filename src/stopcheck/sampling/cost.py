"""What a live run may spend."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from stopcheck.base.wording import counted
from stopcheck.config.providers import Provider
from stopcheck.sampling import plan
from stopcheck.sampling.preflight import first_asks
from stopcheck.sampling.sampler import limit_needs_placing, needs_no_control
from stopcheck.spec.cases import Case
from stopcheck.spec.reasons import NotRun

_LEAST_RESAMPLES = 120


class Cost(NamedTuple):
    requests: int
    output_tokens: int  # at most
    prompt_characters: int

    def described(self, provider: Provider) -> str:
        rate = provider.requests_per_minute
        minutes = f", {self.requests / rate:.1f} minutes at its rate" if rate else ""
        prompt_tokens = self.prompt_characters // (1 if provider.scripted else 4)
        return (
            f"{counted(self.requests, 'request')}, at most {self.output_tokens:,} output tokens, "
            f"about {prompt_tokens:,} prompt tokens{minutes}."
        )


def cost(cases: Sequence[Case], provider: Provider, *, every_control: bool = False) -> Cost:
    """What a run spends when every precondition holds and nothing is retried or confirmed.

    `every_control` adds the controls that a right reply makes needless.
    """
    controls = set()
    asks = first_asks(provider)
    for case in cases:
        way = plan.way_for(case, provider)
        spelled = plan.spelled(case, provider)
        if isinstance(way, NotRun) or isinstance(spelled, NotRun):
            continue
        for mode in case.modes:
            control = plan.control_ask(spelled, mode, provider)
            if every_control or way != "echoed" or not needs_no_control(case):
                controls.add(control)
            if case.picks:
                controls.add(replace(control, stream=True))
            elif not provider.scripted and limit_needs_placing(case):
                controls.add(plan.roomy_ask(case, "stream", provider))
            if provider.scripted or case.spec.stop is not None or control not in controls:
                asks += [control] * (1 + len(case.spec.alongside))
    asks += controls
    tokens = sum(ask.max_tokens * ask.choices for ask in asks)
    return Cost(len(asks), tokens, sum(len(turn.text) for ask in asks for turn in ask.conversation))


def resample_budget(cases: Sequence[Case], chosen: int | None) -> int:
    """How many further samples confirming may take."""
    return max(_LEAST_RESAMPLES, 3 * len(cases)) if chosen is None else chosen
