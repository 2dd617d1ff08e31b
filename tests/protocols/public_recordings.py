"""Derives the `seen` block of each hosted provider file from other projects' recordings.

To rewrite the blocks: python tests/protocols/public_recordings.py FOLDER...
Each folder has an INDEX.tsv that gives every recording's repository, commit and path.
"""

import csv
import json
import re
import sys
from collections import defaultdict
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from pathlib import Path
from urllib.parse import quote

import yaml

from stopcheck.config.workspace import Workspace
from stopcheck.results.cell import Cell
from stopcheck.spec.questions import QUESTIONS
from stopcheck.tools.audit.checks import judge_recorded
from stopcheck.tools.audit.services import Services
from stopcheck.tools.logs import reader

ROOT = Path(__file__).parents[2]
MARK = "# Derived from the linked recordings by tests/protocols/public_recordings.py.\n"
NOTES = {
    ("match-excluded", "yes"): "The text breaks off where the stop was due, and does not hold it.",
    ("match-excluded", "no"): "The text ends with the stop.",
    ("space-before-match", "kept"): "The text ends in a space, where the stop was due.",
    ("space-before-match", "dropped"): "A stop that is a word fired, and the text ends at the "
    "word before it, with no space.",
    ("newline-before-match", "mixed"): "Most texts end in the newline. One, sent with tools, ends "
    "at the word before it.",
    ("stop-told-apart", "yes"): "The finish reason names a stop sequence.",
    ("stop-told-apart", "no"): "The text breaks off at the stop, with the finish reason of a "
    "natural end.",
    ("stop-in-reasoning", "fires"): "The reasoning breaks off, and no answer follows.",
    ("stop-in-reasoning", "exempt"): "The reasoning that is shown holds the stop, and an answer "
    "follows. What is shown may be a summary.",
    ("match-billed", "no"): "As many tokens are billed as the text has words, which leaves none "
    "for the match.",
    ("billed-gap", "yes"): "The reply counts more output tokens than it bills.",
}


def rows(path):
    if not path.exists():
        return []
    with path.open(encoding="utf-8") as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


def replies_to_stops(folders):
    """Each distinct reply to a request with stops, and a link to its recording."""
    met = set()
    for folder in folders:
        parts = {(row["file"], row["interaction"]): row for row in rows(folder / "PARTS.tsv")}
        for row in rows(folder / "INDEX.tsv"):
            try:
                exchanges = [it.recorded for it in reader.read(folder / row["file"])]
            except reader.NotALogError:
                continue
            for number, recorded in enumerate(exchanges, 1):
                if not (recorded and recorded.stops and recorded.exchange.reply):
                    continue
                source = row | parts.get((row["file"], str(number)), {})
                place = f"{source['commit']}/{quote(source['path in repo'])}"
                if recorded.exchange.content not in met:
                    met.add(recorded.exchange.content)
                    yield recorded, f"https://github.com/{source['source repo']}/blob/{place}"


def day_of(recorded):
    if sent := dict(recorded.call.headers).get("date"):
        return parsedate_to_datetime(sent).date().isoformat()
    stamp = re.search(rb'"created": ?([1-9]\d{9})', recorded.exchange.content)
    return stamp and datetime.fromtimestamp(int(stamp[1]), UTC).date().isoformat()


def shown_by(recorded, meanings):
    """The answers that one reply gives. With no control, most replies give few."""
    cell = Cell("", "", "whole", "error")
    judge_recorded(cell, recorded, meanings, tells_stops_apart=False)
    answers = {q: cell.answers[q] for q in ("stop-in-reasoning", "billed-gap") if q in cell.answers}
    reply = recorded.exchange.reply
    output, endings = reply.first.text or reply.first.reasoning, meanings[reply.first.finish]
    said_so = endings == ("stop_sequence",)
    # A model does not end its turn on a space, so there an ambiguous reason means a stop.
    on_a_space = "stop_sequence" in endings and reply.first.text.endswith(" ")
    returned = "match-returned" in cell.findings
    if not (said_so or on_a_space or returned):
        return answers
    answers["match-excluded"] = "no" if returned else "yes"
    answers["stop-told-apart"] = "yes" if said_so else "no"
    if returned:
        return answers
    in_lines = "\n" in output and " " not in output
    gap = "newline-before-match" if in_lines or output.endswith("\n") else "space-before-match"
    if output[-1:].isspace():
        answers[gap] = "kept"
    elif output and starts_a_word(recorded, output):
        answers[gap] = "dropped"
    if said_so and 0 < reply.billed <= len(output.split()):
        answers["match-billed"] = "no"
    return answers


def starts_a_word(recorded, output):
    """Whether the stop cannot have been the rest of the last word."""
    last_word, stop = re.split(r"\W", output)[-1], recorded.stops[0]
    dictated = f"{last_word} {stop}" in json.dumps(recorded.body, ensure_ascii=False)
    return bool(last_word) and (dictated or (last_word.islower() and stop.istitle()))


def derive(folders):
    workspace = Workspace(ROOT)
    services, sightings = Services(workspace), defaultdict(lambda: defaultdict(list))
    for recorded, link in replies_to_stops(folders):
        column, provider = services.of(recorded.host, recorded.protocol.name, recorded.model)
        meanings = provider.meanings("stream" if recorded.exchange.stream else "whole")
        if column.id in workspace.provider_files:
            for question, answer in shown_by(recorded, meanings).items():
                sightings[column.id][question].append((answer, recorded, link))
    return {
        name: {
            question: fact(question, seen[question]) for question in QUESTIONS if question in seen
        }
        for name, seen in sightings.items()
    }


def fact(question, sightings):
    answers, recordings, links = zip(*sightings, strict=True)
    answer = answers[0] if len(set(answers)) == 1 else "mixed"
    days = sorted(filter(None, map(day_of, recordings)))
    return {
        "answer": answer,
        "replies": len(sightings),
        "note": NOTES[question, answer],
        "models": sorted({recorded.model for recorded in recordings}),
        "dates": sorted({*days[:1], *days[-1:]}),
        "links": list(dict.fromkeys(links)),
    }


def block(facts):
    """A list that several facts share is written once, under an anchor."""
    shared = {}
    for found in facts.values():
        for key in ("models", "links"):
            found[key] = shared.setdefault(tuple(found[key]), found[key])
    return MARK + yaml.safe_dump({"seen": facts}, sort_keys=False, width=200)


if __name__ == "__main__":
    for name, facts in derive([Path(folder) for folder in sys.argv[1:]]).items():
        file = ROOT / "providers" / "hosted" / f"{name}.yaml"
        file.write_text(file.read_text("utf-8").partition(MARK)[0] + block(facts), "utf-8")
