"""No line of output is a command to GitHub Actions."""

import json

import httpx
import pytest
from simulated.backend import Simulated
from support import at, cli

from stopcheck.render.terminal.screen import Screen, inert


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


def test_a_backend_cannot_give_a_command_through_any_report(serve):
    sound, message = Simulated(), "\n::error::x ##[error]y " + "::warning::z " * 12

    def respond(request):
        if json.loads(request.content).get("stop"):
            return httpx.Response(500, text=message)
        return sound(request)

    outputs = [cli("run", *at(serve(respond)), "-k", "split-deltas/two-tokens").output]
    for flags in (["--raw"], ["--markdown"]):
        outputs.append(cli("show", "split-deltas/two-tokens", *flags).output)
    outputs.append(cli("diff", "llama-cpp", "reports/latest").output)
    assert all("warning::z" in output for output in outputs[:3])
    assert commands_in("\n".join(outputs)) == []


def test_a_request_body_means_the_same_once_it_is_inert():
    body = json.dumps({"stop": ["##[", "a::b"]})
    assert commands_in(inert(body)) == []
    assert json.loads(inert(body)) == json.loads(body)
