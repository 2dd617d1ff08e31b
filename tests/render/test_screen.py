"""No line of output is a command to GitHub Actions."""

import json

import pytest

from stopcheck.render.screen import Screen, inert


def commands_in(output):
    return [line for line in output.splitlines() if line.lstrip().startswith("::") or "##[" in line]


@pytest.mark.parametrize(
    "text",
    [
        "::error::x",
        "   ::add-mask::x",
        ":::error::x",
        "a\n::error::x",
        "a\r::error::x",
        "\u00a0::error::x",
        "a ##[error]x ###[group]y",
        "word " * 20 + "::error::wrapped",
    ],
)
def test_no_way_of_printing_makes_a_workflow_command(text, capsys):
    screen = Screen()
    screen.line(text)
    screen.line(*text)
    screen.lines(text)
    screen.paragraph(text, 2)
    screen.table([text], [(text, [(text, "")])])
    output = capsys.readouterr().out
    assert "error" in output or "mask" in output
    assert commands_in(output) == []


def test_a_request_body_means_the_same_once_it_is_inert():
    body = json.dumps({"stop": ["##[", "a::b"]})
    assert commands_in(inert(body)) == []
    assert json.loads(inert(body)) == json.loads(body)
