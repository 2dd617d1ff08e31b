"""Checks on how a reply ends and how a stream is put together."""

from collections.abc import Collection, Mapping

from stopcheck.protocols.base import Choice, Protocol, Reply
from stopcheck.spec.terms import Finish

Meanings = Mapping[str, tuple[Finish, ...]]


def finish_findings(choice: Choice, meanings: Meanings, sound: Collection[Finish]) -> list[str]:
    """With `sound` empty, any reason that the protocol knows will do."""
    if choice.finish is None:
        return ["finish-missing"]
    if choice.finish not in meanings:
        return ["unknown-finish"]
    if sound and not any(finish in sound for finish in meanings[choice.finish]):
        return ["wrong-finish"]
    return []


def naming_findings(choice: Choice, protocol: Protocol, winners: Collection[str]) -> list[str]:
    """`winners` are the stops that may have matched."""
    if choice.named_stop is None:
        owed = protocol.names_stop and protocol.finishes.get(choice.finish or "") == (
            "stop_sequence",
        )
        return ["wrong-stop-named"] if owed else []
    return [] if choice.named_stop in winners else ["wrong-stop-named"]


def integrity_findings(reply: Reply, protocol: Protocol, *, stream: bool) -> list[str]:
    choices = reply.choices.values()
    checks = {
        "invalid-utf8": not reply.valid_utf8,
        "stop-field-missing": any(choice.stop_field_absent for choice in choices),
    }
    if stream:
        checks |= {
            "finish-repeated": any(len(choice.finishes) > 1 for choice in choices),
            "output-after-finish": any(choice.output_after_finish for choice in choices)
            or (reply.output_after_terminator and all(len(c.finishes) < 2 for c in choices)),
            "terminator-missing": protocol.terminator is not None and not reply.terminated,
            "stream-differs": any(c.restated_text not in (None, c.text) for c in choices),
        }
    return [finding for finding, found in checks.items() if found]
