"""How `try` grows with a log: python benchmarks/logs.py

It times a dry run, which reads and plans everything, and exits 1 if a figure is over its limit.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from footprint import within
from run import ROOT, STOPCHECK

CALLS = 100_000
STOP_LISTS = (
    ["\nObservation:", "</answer>", "\nUser:"],
    ["\n\n", "###"],
    ["\ndef ", "\nclass ", "\nif __name__"],
)
# The project's docs serve as text, since they mix prose, lists, tables and code.
PROSE = "".join(path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("docs/**/*.md")))


def call(chance: random.Random) -> dict[str, object]:
    """A prompt of 1,000 characters, and a reply of up to 800 that its stops have cut."""
    start = chance.randrange(len(PROSE) - 2000)
    stops = chance.choice(STOP_LISTS)
    text = PROSE[start + 1000 : start + 1000 + chance.randrange(20, 800)]
    for stop in stops:
        text = text.partition(stop)[0]
    messages = [{"role": "user", "content": PROSE[start : start + 1000]}]
    choice = {"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    return {
        "request": {"model": "m", "messages": messages, "stop": stops, "max_tokens": 400},
        "response": {"object": "chat.completion", "choices": [choice]},
    }


def dry_run(*arguments: str) -> tuple[float, float]:
    """The seconds of processor time, and the most megabytes."""
    command = [*STOPCHECK, "try", "mistral", "--dry-run", *arguments]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (
        1024 if sys.platform == "linux" else 1 << 20
    )


def many_calls() -> list[bool]:
    chance = random.Random(0)
    with Path("log.jsonl").open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(call(chance)) + "\n" for _ in range(CALLS))
    seconds, megabytes = dry_run("--from", "log.jsonl")
    what = f"{CALLS:,} calls in {Path('log.jsonl').stat().st_size / 1e6:.0f} MB, read and planned"
    return [within(what, seconds, 60, "s"), within("their memory", megabytes, 1000, "MB")]


def long_reply() -> bool:
    seconds = []
    for size in (76_000, 760_000):
        text = (PROSE * (size // len(PROSE) + 1))[:size]
        Path("reply.txt").write_text(text, encoding="utf-8")
        seconds.append(dry_run("--text", "reply.txt", "--stop", "\\nNever said:")[0])
    what = f"as long for a reply of 760 kB ({seconds[1]:.1f} s) as for one of 76 kB"
    return within(what, seconds[1] / seconds[0], 10, "x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        sys.exit(not all([long_reply(), *many_calls()]))
