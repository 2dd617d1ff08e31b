"""Size, time and memory against their limits: python benchmarks/footprint.py

It exits 1 if a size or a peak of memory is over its limit. Time depends on the machine, so it is
printed beside its target and decides nothing.
"""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from run import ROOT, STOPCHECK, run


def within(what: str, figure: float, limit: int, unit: str) -> bool:
    over = "" if figure < limit else ", OVER"
    print(f"{figure:6.1f} {unit:<2}  {what} (limit {limit}{over})")
    return not over


def wheel() -> bool:
    command = [sys.executable, "-m", "build", "--wheel", "--outdir", "dist", str(ROOT)]
    subprocess.run(command, check=True, capture_output=True)
    (built,) = Path("dist").glob("*.whl")
    return within("the wheel", built.stat().st_size / 1e6, 5, "MB")


def full_replay() -> bool:
    compileall.compile_dir(ROOT / "src", quiet=1)  # as pip does
    seconds, peaks = zip(*(run([*STOPCHECK, "run"]) for _ in range(3)), strict=True)
    within("a replay of every shipped column, to every report", statistics.median(seconds), 10, "s")
    return within("its peak of memory", max(peaks), 250, "MB")


def many_results() -> bool:
    run([*STOPCHECK, "run", "llama-cpp", "--out", "one"])
    files = [shutil.copy("one/results.json", f"results-{n}.json") for n in range(100)]
    _, peak = run([*STOPCHECK, "report", *files, "--out", "merged"])
    return within("report on 100 results files of a whole column each", peak, 300, "MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        sys.exit(not all([wheel(), full_replay(), many_results()]))
