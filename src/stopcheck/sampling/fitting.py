"""Finding the padding with which a backend's prompt has a twin's script in the right place.

The backend may render the template in its own way, so the padding is measured, not counted.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from stopcheck.base.visible import quoted, shortened
from stopcheck.config.providers import Fit, Provider
from stopcheck.errors import StopcheckError
from stopcheck.evidence.exchange import Exchange
from stopcheck.protocols.ask import Ask
from stopcheck.sampling import plan
from stopcheck.scripted.formats.frames import PLAIN
from stopcheck.scripted.twin import SUFFIX_TOKENS, twin_of

# Single letters are tokens of every vocabulary, and no two here are the same.
_LETTERS = "QWJXZKVYGUBM"
_ROOM = 48
_FEW = 4


def measure(provider: Provider, ask: Callable[[Ask], Exchange], *, with_tools: bool) -> Fit:
    twin = twin_of(provider.like or "")
    fit = Fit(padding=twin.likely_padding, padding_with_tools=0, is_parsed=True)
    if provider.speaks.raw_prompt:
        fit = Fit(padding=SUFFIX_TOKENS, padding_with_tools=0, is_parsed=False)
    frame = twin.frames.by_shape[PLAIN]
    search = _Search(provider, ask, bool(frame.before_answer or frame.closing))
    found = search.near(fit, tools=False)
    if found is None:
        raise StopcheckError(search.failure)
    can_call = with_tools and "tools" in provider.speaks.features
    beside_tools = search.near(found, tools=True) if can_call else None
    return found.model_copy(update={"padding_with_tools": (beside_tools or found).padding})


@dataclass
class _Search:
    provider: Provider
    ask: Callable[[Ask], Exchange]
    has_frame: bool
    first: Exchange | None = None

    def near(self, start: Fit, *, tools: bool) -> Fit | None:
        fit = next(self._writing_the_letters(start, tools), None)
        tried = set()
        # A parser may pass over stray tokens before a frame, or not miss its start. So a limit has
        # to show that the answer begins in its place.
        while fit and fit.padding not in tried:
            tried.add(fit.padding)
            shift = len(self._text(fit, _FEW, tools)) - _FEW
            if shift == 0:
                return fit
            moved = fit.model_copy(update={"padding": max(fit.padding - shift, 0)})
            if not self._text(moved, _ROOM, tools).startswith(_LETTERS):
                return fit if shift == -1 else None  # some backends keep their last token back
            fit = moved
        return None

    def _writing_the_letters(self, start: Fit, tools: bool) -> Iterator[Fit]:
        for padding in _outward_from(start.padding):
            fit = start.model_copy(update={"padding": padding})
            exchange = self._write(fit, _ROOM, tools)
            self.first = self.first or exchange
            if exchange.is_refusal:
                return
            text = exchange.text_so_far.strip()
            is_framed = self.has_frame and fit.is_parsed
            if text == _LETTERS or (text.startswith(_LETTERS) and not is_framed):
                yield fit
            elif is_framed and _LETTERS in text:
                # If the padding is right, the markers in the text are the backend's doing.
                bare = fit.model_copy(update={"is_parsed": False})
                if self._text(bare, _ROOM, tools).startswith(_LETTERS):
                    yield bare

    def _text(self, fit: Fit, room: int, tools: bool) -> str:
        return self._write(fit, room, tools).text_so_far.strip()

    def _write(self, fit: Fit, room: int, tools: bool) -> Exchange:
        provider = self.provider.model_copy(update={"fit": fit})
        return self.ask(replace(plan.probe(_LETTERS, provider, room), tools=tools))

    @property
    def failure(self) -> str:
        first = self.first
        opening = f"The twin of {self.provider.like} fails its calibration"
        if first is None or first.reply is None:
            return f"{opening}: {first.trouble.message if first and first.trouble else 'no reply'}"
        wrote = f"It should have written {quoted(_LETTERS)}"
        if _LETTERS in first.reply.first.reasoning:
            return (
                f"{opening}. {wrote} as its answer, and the backend took that for reasoning. "
                "Give the engine the reasoning parser of this format, with --engine-arg."
            )
        return (
            f"{opening}. {wrote}, and wrote {quoted(shortened(first.text_so_far, 60))}. "
            "Either the backend serves another model, or it does not use the twin's chat template. "
            f"Build the twin with `stopcheck model DIR --like {self.provider.like}`."
        )


def _outward_from(likely: int) -> list[int]:
    return sorted(range(SUFFIX_TOKENS + 1), key=lambda each: (abs(each - likely), -each))
