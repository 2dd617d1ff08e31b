import re

import pytest
from support import cli

from stopcheck.cli.app import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_no_python_type(command):
    ran = cli(command, "--help")
    assert (ran.code, ran.output.split()[:3]) == (0, ["Usage:", "stopcheck", command])
    assert re.findall(r"<(?:bool|str|int|float|path|list)\b.*", ran.output, re.I) == []
