"""What public recordings show of a hosted API: facts about them, never the recordings."""

from typing import Annotated

from pydantic import Field

from stopcheck.base.yamlfile import Strict


class Seen(Strict):
    answer: str
    """What the replies show."""
    replies: Annotated[int, Field(ge=1)]
    """How many replies show it."""
    note: str = ""
    """What the answer is read from, and how far that goes."""
    models: list[str] = []
    dates: list[str] = []
    """The first and the last day on which such a reply was recorded."""
    links: list[str] = []
    """The recordings, each at its commit."""
