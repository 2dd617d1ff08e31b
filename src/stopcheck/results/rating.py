"""How a column compares with its baseline."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass
class Rating:
    """How a column compares with its baseline."""

    status: Literal["ok", "changed", "failed", "unmeasured", "broken"] = "ok"
    summary: str = ""
    has_baseline: bool = False
    changes: dict[str, str] = field(default_factory=dict)  # by cell key
    uncompared: dict[str, str] = field(default_factory=dict)  # new, edited or unmeasured

    @property
    def exit_code(self) -> int:
        return {"ok": 0, "changed": 1, "failed": 1, "broken": 2, "unmeasured": 3}[self.status]
