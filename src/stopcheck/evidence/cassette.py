"""Cassettes: evidence on disk, as files that stock vcrpy replays.

What stopcheck adds sits under keys named `stopcheck`, which vcrpy ignores.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, starmap
from pathlib import Path
from typing import Any, NamedTuple, cast, get_args

import yaml

from stopcheck.base.storage import read_bytes
from stopcheck.base.yamlfile import syntax_error
from stopcheck.errors import FileError, NewerFormatError
from stopcheck.evidence import cassette_yaml
from stopcheck.evidence.exchange import (
    Breakdown,
    Evidence,
    Exchange,
    Request,
    Sample,
    Signature,
    Trouble,
    Variation,
)
from stopcheck.protocols import PROTOCOLS
from stopcheck.scripted import encoding
from stopcheck.spec import upgrade
from stopcheck.spec.case_format import Spec
from stopcheck.spec.reasons import Why
from stopcheck.spec.script import Piece
from stopcheck.spec.terms import MODES, VERDICTS, Way

FORMAT = 2
MOST_BYTES = 256 << 20
_HEADER = "# Recorded by stopcheck from a real backend. Record it again; never edit it.\n"
_SINGLE_ROLES = ("control", "reply", "bystander")  # a sample has at most one of each


class Origin(NamedTuple):
    """What was recorded, and when."""

    provider: str
    protocol: str
    model: str
    version: str
    scripted: bool
    recorded_at: str
    flags: str = ""  # the engine's, from the command line
    tokenizer: str = ""
    release: int = 1  # of the stopcheck that recorded it
    stack: str = ""  # the arguments that ran a stack, whose pieces each have their own settings
    like: str = ""  # the format of a twin


@dataclass
class Entry:
    fingerprint: str
    origin: Origin
    evidence: Evidence


@dataclass
class Cassette:
    entries: dict[str, Entry] = field(default_factory=dict)  # by "<case id> <mode>"


def _exchanges(sample: Sample) -> Iterator[tuple[str, Exchange]]:
    for role in _SINGLE_ROLES:
        if exchange := getattr(sample, role):
            yield role, exchange
    yield from (("alongside", exchange) for exchange in sample.alongside)
    yield from (("witness", exchange) for exchange in sample.witnesses)
    yield from (("short-task", exchange) for exchange in sample.short_tasks)


def _records(
    key: str, entry: Entry, **more: object
) -> Iterator[tuple[str, Entry, dict[str, object]]]:
    """A variation is stored like a cell, with its case, which a later release may not derive."""
    yield key, entry, more
    for attempt, sample in enumerate(entry.evidence.samples):
        for code, (spec, mode, evidence) in sample.variations.items():
            varies = {"cell": key, "attempt": attempt, "code": code, "mode": mode}
            if spec:
                varies["case"] = spec.model_dump_json(exclude_defaults=True)
            varied = replace(entry, evidence=evidence)
            yield from _records(f"{key} {attempt} {code}", varied, varies=varies)


def dumps(cassette: Cassette) -> str:
    origins = list(dict.fromkeys(entry.origin for entry in cassette.entries.values()))
    cells = {}
    interactions: dict[tuple[int, str, int], dict[str, Any]] = {}
    for key, entry, more in chain.from_iterable(starmap(_records, cassette.entries.items())):
        cells[key] = _cell_record(entry, origins.index(entry.origin)) | more
        for attempt, sample in enumerate(entry.evidence.samples):
            for role, exchange in _exchanges(sample):
                # A control that several cases share is written once.
                shared = (id(exchange), role, attempt)
                if shared not in interactions:
                    interactions[shared] = _interaction(
                        exchange, cells=[], role=role, attempt=attempt
                    )
                interactions[shared]["stopcheck"]["cells"].append(key)
    about = {
        "format": FORMAT,
        "script_encoding": encoding.VERSION,
        "recordings": [_origin_record(origin) for origin in origins],
        "exchanges": len(interactions),
        "cells": cells,
    }
    document = {"version": 1, "stopcheck": about, "interactions": list(interactions.values())}
    return _HEADER + cassette_yaml.dumps(document)


def _origin_record(origin: Origin) -> dict[str, Any]:
    return {k: v for k, v in origin._asdict().items() if v != Origin._field_defaults.get(k)}


def _piece_record(piece: Piece) -> str:
    return ("!" if piece.special else "") + piece.data.hex()


def _piece(record: str) -> Piece:
    return Piece(bytes.fromhex(record.removeprefix("!")), record.startswith("!"))


def _cell_record(entry: Entry, origin: int) -> dict[str, Any]:
    evidence = entry.evidence
    record: dict[str, Any] = {
        "fingerprint": entry.fingerprint,
        "recording": origin,
        "way": evidence.way,
        "stops": [list(sample.stops) for sample in evidence.samples],
    }
    extras = {
        "trims": evidence.trims,
        "backing": evidence.backing,
        "wavering": list(evidence.wavering),
        "preamble": evidence.preamble,
        "refused": list(evidence.refused),
        "follow_up": evidence.follow_up,
        "misfit": evidence.misfit and evidence.misfit.value,
    }
    record |= {name: value for name, value in extras.items() if value}
    if evidence.spelling:
        record["spelling"] = {
            _piece_record(piece): list(map(_piece_record, tokens))
            for piece, tokens in evidence.spelling.items()
        }
    # Only an ordinary model's verdict depends on what was already known, or a lost ending's.
    if (known := evidence.known) and (evidence.way != "scripted" or known.findings):
        record["known"] = [known.verdict, known.variant or "", *known.findings]
    return record


def _interaction(exchange: Exchange, **about: object) -> dict[str, Any]:
    about["mode"] = "stream" if exchange.stream else "whole"
    if exchange.tries > 1:
        about["tries"] = exchange.tries
    if exchange.breakdown:
        about["breakdown"] = list(exchange.breakdown)
    if exchange.upstream:
        about["upstream"] = [_interaction(e, protocol=e.protocol) for e in exchange.upstream]
    try:
        body: str | bytes = exchange.content.decode()
    except UnicodeDecodeError:
        body = exchange.content
    request = exchange.request
    return {
        "stopcheck": about,
        "request": {
            "method": "POST",
            "uri": request.url,
            "headers": {name: [value] for name, value in request.headers.items()},
            "body": request.body,
        },
        "response": {
            "status": {"code": exchange.status, "message": ""},
            "headers": {name: [value] for name, value in exchange.headers.items()},
            "body": cassette_yaml.Block(string=body),
        },
    }


def load(path: Path) -> Cassette:
    content = read_bytes(path, MOST_BYTES)
    try:
        document = cassette_yaml.strings(content)
        about = document["stopcheck"]
        if int(about["format"]) > FORMAT:
            raise NewerFormatError(path, int(about["format"]), FORMAT)
        document = upgrade.cassette(document)
        return _cassette(document["stopcheck"], document["interactions"])
    except yaml.YAMLError as error:
        raise syntax_error(path, content, error, "Restore the file, or delete it.") from error
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        cause = f"is damaged or not a stopcheck cassette ({type(error).__name__}: {error})"
        raise FileError(path, None, f"{cause}. Restore it, or delete it and record.") from error


def _one_of(value: str, allowed: tuple[str, ...] | Mapping[str, object]) -> Any:
    if value not in allowed:
        raise ValueError(f"unexpected value {value!r}")
    return value


def _origin(fields: dict[str, Any]) -> Origin:
    release = int(fields["release"])
    typed: dict[str, Any] = {"scripted": fields["scripted"] == "true", "release": release}
    return Origin(**fields | typed)


def _evidence(record: dict[str, Any]) -> Evidence:
    evidence = Evidence(
        _one_of(record["way"], get_args(Way)),
        [Sample(None, tuple(stops)) for stops in record["stops"]],
        record.get("trims", ""),
        backing={claim: int(count) for claim, count in record.get("backing", {}).items()},
        wavering=tuple(record.get("wavering", ())),
        preamble=str(record.get("preamble", "")),
        refused=tuple(record.get("refused", ())),
        follow_up=record.get("follow_up") == "true",
        misfit=Why(record["misfit"]) if "misfit" in record else None,
        spelling={
            _piece(piece): tuple(map(_piece, tokens))
            for piece, tokens in record.get("spelling", {}).items()
        },
    )
    if known := record.get("known"):
        verdict, variant, *findings = known
        evidence.known = Signature(_one_of(verdict, VERDICTS), tuple(findings), variant or None)
    return evidence


def _cassette(about: dict[str, Any], interactions: list[dict[str, Any]]) -> Cassette:
    if len(interactions) < int(about["exchanges"]):
        raise ValueError(f"it holds {len(interactions)} of its {about['exchanges']} exchanges")
    origins = [_origin(fields) for fields in about["recordings"]]
    records = about["cells"]
    entries = {
        key: Entry(record["fingerprint"], origins[int(record["recording"])], _evidence(record))
        for key, record in records.items()
    }
    for interaction in interactions:
        _add_exchange(interaction, entries)
    for key, entry in entries.items():
        if not all(sample.control or sample.reply for sample in entry.evidence.samples):
            raise ValueError(f"the exchanges of {key} are missing")
        if varies := records[key].get("varies"):
            _add_variation(varies, entry.evidence, entries)
    return Cassette({key: entry for key, entry in entries.items() if "varies" not in records[key]})


def _add_exchange(interaction: dict[str, Any], entries: Mapping[str, Entry]) -> None:
    about = interaction["stopcheck"]
    exchange = _exchange(interaction, entries[about["cells"][0]].origin.protocol)
    for key in about["cells"]:
        sample = entries[key].evidence.samples[int(about["attempt"])]
        match _one_of(about["role"], (*_SINGLE_ROLES, "alongside", "witness", "short-task")):
            case "short-task":
                sample.short_tasks += (exchange,)
            case "witness":
                sample.witnesses += (exchange,)
            case "alongside":
                sample.alongside += (exchange,)
            case role:
                setattr(sample, role, exchange)


def _add_variation(
    varies: dict[str, Any], evidence: Evidence, entries: Mapping[str, Entry]
) -> None:
    sample = entries[varies["cell"]].evidence.samples[int(varies["attempt"])]
    spec = Spec.model_validate_json(varies["case"]) if "case" in varies else None
    sample.variations[varies["code"]] = Variation(spec, _one_of(varies["mode"], MODES), evidence)


def _exchange(interaction: dict[str, Any], protocol: str) -> Exchange:
    about, request, response = (interaction[key] for key in ("stopcheck", "request", "response"))
    body = response["body"]["string"]
    breakdown = about.get("breakdown")
    return Exchange(
        _one_of(protocol, PROTOCOLS),
        about["mode"] == "stream",
        Request(request["uri"], _first_values(request["headers"]), request["body"]),
        int(response["status"]["code"]),
        _first_values(response["headers"]),
        body if isinstance(body, bytes) else body.encode(),
        Trouble(cast(Breakdown, breakdown[0]), breakdown[1]) if breakdown else None,
        int(about.get("tries", 1)),
        tuple(_exchange(each, each["stopcheck"]["protocol"]) for each in about.get("upstream", ())),
    )


def _first_values(headers: dict[str, list[str]]) -> dict[str, str]:
    return {name: values[0] for name, values in headers.items()}
