"""Models end. What to tell the user before that, and after."""

from collections.abc import Sequence
from datetime import date
from difflib import get_close_matches

from stopcheck.base.visible import shortened
from stopcheck.base.wording import counted
from stopcheck.config.providers import Provider

_DAYS_OF_WARNING = 30
_MOST_LISTED = 12
_REMEDY = "Name another with --model NAME, or under model in the provider's file."


def end_warning(provider: Provider, today: date) -> str | None:
    if provider.ends is None or (days := (provider.ends - today).days) > _DAYS_OF_WARNING:
        return None
    if days <= 0:
        return f"The model {provider.model} was due to end on {provider.ends}. {_REMEDY}"
    when = f"{provider.ends}, in {counted(days, 'day')}"
    return f"The model {provider.model} ends on {when}. {_REMEDY}"


def ask_for_model(name: str, provider: Provider) -> str:
    return (
        f"{name} has no default model. {provider.why_no_model} "
        "Name one with --model NAME, or under model in a provider file that extends it."
    )


def how_to_pick(provider: Provider, listed: Sequence[str]) -> str:
    """`listed` are the provider's own models. Those named most like the lost one come first."""
    others = sorted({shortened(name, 80) for name in listed} - {provider.model})
    if not others:
        return _REMEDY
    nearest = get_close_matches(provider.model, others, _MOST_LISTED, cutoff=0)
    more = f" and {len(others) - len(nearest)} more" if len(others) > len(nearest) else ""
    return (
        f"{_REMEDY} The provider lists {', '.join(nearest)}{more}. "
        "Pick a small one that does not reason: it costs least, and is likelier to take stops."
    )
