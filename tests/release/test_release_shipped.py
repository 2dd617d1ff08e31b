"""The flags, cases, verdicts and baselines that each release came with still hold."""

import gzip
import hashlib
import json
from pathlib import Path

import pytest
from support import CASES, ROOT, cli, shipped, write

from stopcheck.cli.app import program

HERE = Path(__file__).parent
RELEASES = ("7766710", "8c1470f")
LATEST = "7bf67c3"  # test_release_columns.py holds its columns to more
each_release = pytest.mark.parametrize("release", RELEASES)
with_the_latest = pytest.mark.parametrize("release", [*RELEASES, LATEST])


def released(release, name):
    return json.loads((HERE / release / "shipped" / f"{name}.json").read_text(encoding="utf-8"))


def recorded_since(release):
    """The column and suite of each cassette that is not as the release had it."""
    then = released(release, "cassettes")
    now = {
        path.relative_to(ROOT).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        for path in ROOT.glob("cassettes/*/*.yaml")
    }
    return {(Path(name).parent.name, Path(name).stem) for name, _ in then.items() ^ now.items()}


def released_cells(release):
    """By column, case and mode: the verdict, then the findings, then the variant."""
    columns = released(release, "columns")
    return {
        (columns[str(number)], name, mode): outcome.split()
        for name, case in released(release, "cases").items()
        for mode in ("whole", "stream")
        for outcome, numbers in case.get(mode, {}).items()
        for number in numbers
    }


@with_the_latest
def test_every_released_flag_is_still_taken(release):
    commands = program(*released(release, "flags")).commands
    for name, flags in released(release, "flags").items():
        taken = {flag for each in commands[name].params for flag in each.opts + each.secondary_opts}
        assert set(flags) <= taken, name


@with_the_latest
def test_every_released_case_keeps_its_name_and_fingerprint(release):
    then = {name: case["fingerprint"] for name, case in released(release, "cases").items()}
    assert then.items() <= {case.name: case.fingerprint for case in CASES}.items()


@each_release
def test_a_released_cassette_gives_the_same_verdicts_findings_and_variants(release):
    changed = recorded_since(release)
    then = {
        (column, case, mode): outcome
        for (column, case, mode), outcome in released_cells(release).items()
        if (column, case.partition("/")[0]) not in changed
    }
    now = {
        (cell.column, cell.case, cell.mode): " ".join(
            filter(None, [cell.verdict, *cell.findings, cell.variant])
        ).split()
        for cell in shipped(*sorted({column for column, _, _ in then})).cells
    }
    assert len(then) > 1000, "too few of the release's cassettes are left to hold the judge to"
    differing = {key: (was, now.get(key)) for key, was in then.items() if now.get(key) != was}
    assert {key: pair for key, pair in differing.items() if not is_corrected(*pair)} == {}


def is_corrected(was, now):
    """Earlier releases looked for the missing field in only some of the cases.

    They also took a refusal inside a stream for a crash, and a cut call that looks whole for sound.
    """
    if (was, now) == (["observed", "cut"], ["fail", "cut-call-looks-whole", "cut"]):
        return True
    if (was, now) == (["fail", "server-error"], ["observed", "refused"]):
        return True
    return {*(now or [])[1:]} ^ {*was[1:]} == {"stop-field-missing"} and now[0] == "fail"


@pytest.mark.parametrize(
    ("release", "column"),
    [
        (release, path.name.removesuffix(".json.gz"))
        for release in RELEASES
        for path in sorted(HERE.glob(f"{release}/shipped/*.json.gz"))
    ],
)
def test_a_released_baseline_stays_green(release, column):
    replaced = (
        f"cassettes/{c}/{suite}.yaml" for c, suite in recorded_since(release) if c == column
    )
    if released(release, "cassettes").keys() & replaced:
        pytest.skip(f"{column} has been recorded again, and a newer version may differ")
    kept = (HERE / release / "shipped" / f"{column}.json.gz").read_bytes()
    ran = cli("run", column, "--baseline", write("baseline.json", gzip.decompress(kept)))
    assert ran.code == 0, ran.output
