"""What one choice of a reply comes to."""

from dataclasses import dataclass, field

from stopcheck.spec.findings import Effect, effects
from stopcheck.spec.terms import Finish

WHITESPACE = " \t\r\n"


@dataclass
class Reading:
    findings: list[str] = field(default_factory=list)
    variant: str | None = None
    finishes: tuple[Finish, ...] = ()  # empty when any known reason will do
    follows_rule: bool = True  # False for a variant that departs from the reference rule

    @property
    def stopped_in_place(self) -> bool:
        """Whether it is plain where the backend stopped, so that other things can be judged."""
        return effects(self.findings) <= {Effect.EXTRA_TEXT}

    @property
    def cut_in_place(self) -> bool:
        """Whether the text up to the match is still there to see."""
        return effects(self.findings) <= {Effect.EXTRA_TEXT, Effect.RAN_ON}
