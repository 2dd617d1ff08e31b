"""Faults caught against requests spent: PYTHONPATH=tests python -m simulated.detection"""

import statistics

from support import CASES, CORE, NIGHTLY

from simulated.backend import TOKENIZERS, Simulated
from simulated.direct import measure
from simulated.faults import HARMLESS_UNDER, IN_TEXT


def row(name, cases, tokens):
    quiet = measure(Simulated(scripted=False, tokens=tokens), cases).columns[0].requests
    faults = [fault for fault in IN_TEXT if tokens not in HARMLESS_UNDER.get(fault, ())]
    spent, missed = {}, []
    for fault in faults:
        results = measure(Simulated(fault, scripted=False, tokens=tokens), cases)
        if results.exit_code == 1:
            spent[fault] = results.columns[0].requests
        else:
            missed.append(fault)
    dearest = max(spent, key=spent.get)
    print(
        f"{name}, {tokens}: {quiet} requests when quiet, {len(spent)} of {len(faults)} caught, "
        f"median {statistics.median(spent.values()):.0f} requests with a fault and at most "
        f"{spent[dearest]} ({dearest}). Missed: {', '.join(missed[:5]) or 'none'}",
        flush=True,
    )


if __name__ == "__main__":
    for name, cases in (("nightly", NIGHTLY), ("core", CORE), ("everything", CASES)):
        for tokens in TOKENIZERS if cases is NIGHTLY else ["words"]:
            row(name, cases, tokens)
