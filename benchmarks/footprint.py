"""Size and memory against their limits: python benchmarks/footprint.py [WHEEL]

It builds a wheel unless it is given one, and exits 1 if a figure is over its limit.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from run import ROOT, STOPCHECK, run


def within(what: str, figure: float, limit: int, unit: str) -> bool:
    over = "" if figure < limit else ", OVER"
    print(f"{figure:6.1f} {unit:<2}  {what} (limit {limit}{over})")
    return not over


def built_wheel() -> Path:
    command = [sys.executable, "-m", "build", "--wheel", "--outdir", "dist", str(ROOT)]
    subprocess.run(command, check=True, capture_output=True)
    (built,) = Path("dist").glob("*.whl")
    return built


def peak_megabytes(command: list[str]) -> float:
    """The most resident memory that the command and its children held together."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
            rows = [list(map(int, line.split())) for line in listing.splitlines()]
            peak = max(peak, sum(size for *ids, size in rows if process.pid in ids))
            time.sleep(0.02)
    if process.returncode:
        sys.exit(f"failed: {command}")
    return peak / 1024


def full_replay() -> bool:
    peak = peak_megabytes([*STOPCHECK, "run"])
    return within("a replay of every shipped column, in all its processes", peak, 400, "MB")


def many_results() -> bool:
    run([*STOPCHECK, "run", "llama-cpp", "--out", "one"])
    files = [shutil.copy("one/results.json", f"results-{n}.json") for n in range(100)]
    peak = peak_megabytes([*STOPCHECK, "report", *files, "--out", "merged"])
    return within("report on 100 results files of a whole column each", peak, 400, "MB")


if __name__ == "__main__":
    given = [Path(name).resolve() for name in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        size = (given[0] if given else built_wheel()).stat().st_size / 1e6
        sys.exit(not all([within("the wheel", size, 5, "MB"), full_replay(), many_results()]))
