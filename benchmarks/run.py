"""Speed, as ratios within one run: python benchmarks/run.py [PART...]"""

import compileall
import dataclasses
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import NamedTuple

from stopcheck.client import StopFilter
from stopcheck.render.page import html
from stopcheck.render.report.whole import Report
from stopcheck.results import resultfile
from stopcheck.spec.suite_file import dump_suite

ROOT = Path(__file__).parents[1]
LAST_RELEASE = "7bf67c3"
ROUNDS = 5
LEAST_SECONDS = 60
STOPCHECK = [sys.executable, "-m", "stopcheck"]
CONCURRENCY = "4"
BARE_LOOP = """
import sys, httpx
from concurrent.futures import ThreadPoolExecutor
url, log, concurrency = sys.argv[1:]
client = httpx.Client(headers={"content-type": "application/json"})
with client, ThreadPoolExecutor(int(concurrency)) as pool:
    list(pool.map(lambda body: client.post(url, content=body.strip()), open(log, "rb")))
"""
BARE_READ = """
import pathlib, sys, yaml
for path in pathlib.Path(sys.argv[1]).glob("*/*.yaml"):
    yaml.load(path.read_bytes(), yaml.CSafeLoader)
"""
# The page answers a key at once, and redraws its table when the typing pauses. Both are timed.
TIME_FILTERS = """() => {
  const search = document.getElementById("search");
  const time = (target, event) => {
    const start = performance.now();
    target.dispatchEvent(new Event(event));
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  return ["s", "split", "prefix", "", "held at", "whole", "a", "fires", "e", ""].map((text) => {
    search.value = text;
    return [time(search, "input"), time(window, "popstate")];
  });
}"""


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float  # of the process and its children


def run(command: list[str]) -> Usage:
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return Usage(time.perf_counter() - start, usage.ru_utime + usage.ru_stime)


def compare(what: str, ours: list[str], theirs: list[str], target: float) -> None:
    """Turn by turn, so that a busy moment weighs on both sides. Short runs take more turns."""
    rounds: list[tuple[Usage, Usage]] = []
    until = time.perf_counter() + LEAST_SECONDS
    while len(rounds) < ROUNDS or time.perf_counter() < until:
        rounds.append((run(ours), run(theirs)))
    ratio = statistics.median(a.seconds / b.seconds for a, b in rounds)
    over = ", OVER" if ratio > target else ""
    print(f"{ratio:5.2f}x  {what} (target {target}{over})")
    for name, side in zip(("ours", "against"), zip(*rounds, strict=True), strict=True):
        seconds, cpu = map(statistics.median, zip(*side, strict=True))
        print(f"        {name}: {seconds:.2f} s, with {cpu:.2f} s of CPU", flush=True)


@contextmanager
def serving(log: Path, delay: float, *cassettes: Path) -> Iterator[str]:
    """Yields the URL of a server that logs each request."""
    arguments = [ROOT / "benchmarks" / "server.py", log, delay, *cassettes]
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f"http://127.0.0.1:{server.stdout.readline().strip()}/v1"
        finally:
            server.kill()


def generated_run(cases: int, url: str) -> list[str]:
    """A live run of cases that share no control."""
    words = ["".join(letters) for letters in itertools.product("ab", repeat=3)]
    scripts = itertools.islice(itertools.product(words, repeat=5), cases)
    definitions = [
        {"id": f"case-{n}", "emits": [*script, "c", "cc", "ab"], "stop": ["ccc"]}
        for n, script in enumerate(scripts)
    ]
    suite = Path(f"suite-{cases}.yaml")
    suite.write_text(dump_suite(definitions))
    backend = ["--url", url, "--scripted", "--protocol", "openai-chat", "--model", "m"]
    return [*STOPCHECK, "run", "--suite", str(suite), *backend, "--concurrency", CONCURRENCY]


def page_filters() -> None:
    from playwright.sync_api import sync_playwright

    run([*STOPCHECK, "run"])
    measured = resultfile.load(Path("reports/latest"))
    times = []
    with sync_playwright() as playwright:
        offline = ["--host-resolver-rules=MAP * ~NOTFOUND"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=offline)
        for copies in (1, 10):
            cells = [
                dataclasses.replace(cell, case=f"{cell.case}-{copy}")
                for copy in range(copies)
                for cell in measured.cells
            ]
            path = Path("page.html").absolute()
            path.write_text(html.page(Report(dataclasses.replace(measured, cells=cells))), "utf-8")
            page = browser.new_page()
            page.goto(f"{path.as_uri()}#cases")
            keys = [key for _ in range(3) for key in page.evaluate(TIME_FILTERS)]
            times.append([statistics.median(part) for part in zip(*keys, strict=True)])
    for what, small, large in zip(("a keystroke", "the redraw"), *times, strict=True):
        detail = f"{large:.0f} ms against {small:.0f} ms"
        print(f"{large / small:5.2f}x  {what} on {len(cells):,} cells against a tenth ({detail})")


def client_filter() -> None:
    def seconds(chunks: int, passes: int) -> float:
        stream = ["\nCust", "om", "er", "\n", "care "] * (chunks // 5)
        timer = timeit.Timer(lambda: list(StopFilter(["\nCustomer:", "\n\n"]).stream(stream)))
        return timer.timeit(passes) / passes

    # Ten passes of the short stream, so that both sides are open to noise for equally long.
    ratio = statistics.median(seconds(1_000_000, 1) / seconds(100_000, 10) for _ in range(ROUNDS))
    print(f"{ratio:5.2f}x  StopFilter on ten times the stream")


def client_filter_stops() -> None:
    def seconds(length: int, count: int, passes: int) -> float:
        stops = [f"{'a' * length}{number}." for number in range(count)]
        stream = ["aaaa"] * (length // 2)
        return timeit.Timer(lambda: list(StopFilter(stops).stream(stream))).timeit(passes) / passes

    for what, small, large in (
        ("a stop ten times as long", (1000, 1), (10_000, 1)),
        ("ten times as many stops", (8, 250), (8, 2500)),
    ):
        ratio = statistics.median(seconds(*large, 3) / seconds(*small, 30) for _ in range(ROUNDS))
        print(f"{ratio:5.2f}x  StopFilter with {what}")


def live() -> None:
    """A full run on llama.cpp's recorded replies, so that there are real faults to vary."""
    log = Path("requests")
    with serving(log, 0.1, ROOT / "cassettes" / "llama-cpp") as url:
        ours = [*STOPCHECK, "run", "llama-cpp", "--live", "--url", url]
        ours += ["--concurrency", CONCURRENCY]
        run(ours)
        sent = str(log.rename("requests-of-one-run"))
        bare = [sys.executable, "-c", BARE_LOOP, f"{url}/chat/completions", sent, CONCURRENCY]
        compare("a live run against a bare httpx loop, at 100 ms a reply", ours, bare, 1.15)


def replay() -> None:
    reading = [sys.executable, "-c", BARE_READ, str(ROOT / "cassettes")]
    compare("replay to every report against only reading", [*STOPCHECK, "run"], reading, 1.25)


def release() -> None:
    """Today's code and the last release's each replay that release's cassettes. It needs git."""
    sides = []
    for name, commit in (("today", "HEAD"), ("then", LAST_RELEASE)):
        folder = Path(name).absolute()
        check_out(commit, folder, "src", "suites", "providers", "adapters")
        check_out(LAST_RELEASE, folder, "cassettes", "reports")
        compileall.compile_dir(folder / "src", quiet=1)
        sides.append(["env", f"PYTHONPATH={folder / 'src'}", *STOPCHECK, "run"])
    compare("replay of the last release's cassettes against that release", sides[0], sides[1], 1)


def check_out(commit: str, folder: Path, *paths: str) -> None:
    folder.mkdir(exist_ok=True)
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit, *paths])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)


def growth() -> None:
    # With no delay, since waiting would hide work that grows faster than the input.
    with serving(Path("requests"), 0) as url:
        compare("ten times the cases", generated_run(1250, url), generated_run(125, url), 11)
    client_filter()
    client_filter_stops()
    if shutil.which("chromium"):
        page_filters()


def matcher() -> None:
    run([*STOPCHECK, "init", "--matcher", "matcher"])
    with chdir("matcher"):
        ours = [*STOPCHECK, "run", "my-matcher", "--live"]
        start = [*STOPCHECK, "list", "cases"]
        compare("a full run on a bare matcher against listing its cases", ours, start, 5)


PARTS = {"live": live, "replay": replay, "release": release, "growth": growth, "matcher": matcher}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= PARTS.keys():
        sys.exit(f"The parts are {', '.join(PARTS)}.")
    compileall.compile_dir(ROOT / "src", quiet=1)  # as pip does, and as httpx and PyYAML are
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
