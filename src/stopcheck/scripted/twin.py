"""A scripted model as a run uses it. With a real model's format, it is that model's twin."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from pathlib import Path

from stopcheck.base.wording import suggestion
from stopcheck.errors import FileError, StopcheckError
from stopcheck.scripted import tokenizer
from stopcheck.scripted.encoding import SLOTS
from stopcheck.scripted.formats import shipped
from stopcheck.scripted.formats.folder import read_folder
from stopcheck.scripted.formats.format import Format
from stopcheck.scripted.formats.frames import OF_THE_CALLER, PLAIN, Shape, read_frames
from stopcheck.scripted.formats.gguf_header import read_gguf
from stopcheck.scripted.model import Blueprint, Lexicon, OwnVocabulary, RealVocabulary
from stopcheck.spec import layout
from stopcheck.spec.cases import Case
from stopcheck.spec.layout import Pieces
from stopcheck.spec.reasons import Why
from stopcheck.spec.script import Piece, Spelling

# The weights look a fixed distance back, so a twin's prompt is padded until so many tokens follow
# the script.
SUFFIX_TOKENS = 96
_SLOTS = 64  # a frame takes up to 30
_CONTEXT = 8192  # some templates write a long system prompt
_WORDS = re.compile(r" ?[A-Za-z_]{1,16}|\n{1,4}| {1,8}|[^\w\s]{1,4}|.", re.S)


class Scripted:
    """The scripted model in its own format."""

    slots = SLOTS
    family: str | None = None

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def spell(self, case: Case, *, framed: bool = True) -> Case | Why:
        """The case in this model's format and tokens, or why it cannot write the case."""
        frame = self._frame(case, framed)
        if isinstance(frame, Why):
            return frame
        spelling = dict(frame)
        for piece in case.respelled(frame).script:
            tokens = self.lexicon.spelled(piece)
            if not tokens:
                return Why.NOT_IN_VOCABULARY
            if tokens != (piece,):
                spelling[piece] = tokens
        spelled = case.respelled(spelling)
        if len(spelled.script) >= self.slots:
            return Why.NOT_IN_VOCABULARY
        is_only_in_frame = spelled.misfit is Why.STOP_NOT_IN_FORMAT and not framed
        if is_only_in_frame and isinstance(self.spell(case, framed=True), Case):
            return Why.FORMAT_NOT_PARSED
        return spelled.misfit or spelled

    def _frame(self, case: Case, framed: bool) -> Spelling | Why:
        return Why.NO_SUCH_END if (case.spec.end_token or 1) > 1 else {}

    def prompt(self, script: Sequence[Piece], padding: int = 0) -> str:
        """The text that has to end the user's message. The script has only the model's tokens."""
        return self.lexicon.prompt(script)

    def blueprint(self, pieces: Iterable[Piece]) -> Blueprint:
        return self.lexicon.blueprint(pieces)


class Twin(Scripted):
    slots = _SLOTS

    def __init__(self, format: Format) -> None:
        if format.tokenizer:
            super().__init__(RealVocabulary(format.tokenizer, format.source))
        else:
            super().__init__(OwnVocabulary(format.markers))
        self.format = format
        self.family = shipped.family_of(format)
        self.frames = read_frames(format)
        parts = format.split(self.frames.suffix)
        counts = (1 if it in format.marker_named else self.lexicon.count(it) for it in parts)
        self.likely_padding = SUFFIX_TOKENS - sum(counts)
        if self.likely_padding < 0:
            cause = f"has a chat template that puts over {SUFFIX_TOKENS} tokens after a question"
            raise FileError(format.source, None, cause)

    @property
    def own_texts(self) -> list[tuple[str, str]]:
        """What the format makes the model write before its reply is complete, each with where."""
        texts = []
        plainest_first = sorted(self.frames.by_shape, key=lambda it: (it.calls, it.thinks))
        for shape in plainest_first:
            frame = self.frames.by_shape[shape]
            place = "around its reasoning" if shape.thinks else "before every answer"
            parts = [frame.before_thought, frame.before_answer]
            if shape.calls:
                place = "in a tool call"
                parts += [frame.before_argument, frame.closing]
            texts += [(place, text) for part in parts for text in OF_THE_CALLER.split(part) if text]
        return texts

    def _frame(self, case: Case, framed: bool) -> Spelling | Why:
        thinks = bool(case.spec.thinks)
        calls = bool(case.spec.calls)
        shape = Shape(thinks, bool(case.spec.emits) or not calls, calls)
        if (frame := self.frames.by_shape.get(shape)) is None:
            has_calls = any(each.calls for each in self.frames.by_shape)
            is_about_calls = calls and not (thinks and has_calls)
            return Why.CALLS_UNTOLD if is_about_calls else Why.REASONING_UNTOLD
        ends = [frame.end, *(end for end in self.format.ends.listed if end != frame.end)]
        number = case.spec.end_token or 1
        if number > len(ends):
            return Why.NO_SUCH_END
        slots = (
            layout.BEFORE_THOUGHT,
            layout.BEFORE_ANSWER,
            layout.BEFORE_ARGUMENT,
            layout.CLOSING,
        )
        spelling: dict[Piece, Pieces] = {layout.END: (self._token(ends[number - 1]),)}
        for slot, text in zip(slots, frame[:-1], strict=True):
            if text and (framed or thinks or calls):
                spelling[slot] = self._tokens(text)
        return spelling

    def _token(self, name: str) -> Piece:
        tokens = self.format.tokenizer.tokens if self.format.tokenizer else []
        token = self.format.marker_named.get(name) or next(t for t in tokens if t.name == name)
        return Piece(token.data, token.kind == "control")

    def _tokens(self, text: str) -> Pieces:
        tokens: list[Piece] = []
        for part in self.format.split(text):
            if part in self.format.marker_named:
                tokens.append(self._token(part))
            elif self.format.tokenizer:
                tokens += self.lexicon.spelled(Piece.of(part))
            else:
                tokens += map(Piece.of, _WORDS.findall(part))
        return tuple(tokens)

    def prompt(self, script: Sequence[Piece], padding: int = 0) -> str:
        # Engines read their end tokens from different files, so each is given in turn.
        usual = self.frames.by_shape[PLAIN].end
        listed = sorted(self.format.ends.listed, key=lambda name: name != usual)
        ends = islice(cycle(map(self._token, listed)), self.slots - len(script))
        return self.lexicon.prompt([*script, *ends], self.slots) + self.lexicon.filler * padding

    def blueprint(self, pieces: Iterable[Piece]) -> Blueprint:
        texts = (text for frame in self.frames.by_shape.values() for text in frame)
        of_frames = (token for text in texts for token in self._tokens(text))
        plain = self.lexicon.blueprint({*pieces, *of_frames})
        return replace(
            plain,
            suffix_tokens=SUFFIX_TOKENS,
            slots=self.slots,
            context=_CONTEXT,
            format=self.format,
        )


def scripted_model(tokenizer_file: str | Path | None = None, like: str | None = None) -> Scripted:
    if like:
        return twin_of(like)
    if tokenizer_file:
        return _on_vocabulary(tokenizer.locate(tokenizer_file).absolute())
    return Scripted(OwnVocabulary())


def twin_of(like: str) -> Twin:
    return _twin(located(like))


def family_named(like: str) -> str | None:
    """The shipped name whose settings a twin gets, as far as that is known without a download."""
    if like in shipped.NAMES:
        return shipped.family_named(like)
    return twin_of(like).family if Path(like).expanduser().exists() else None


def located(like: str) -> str | Path:
    """A shipped name, or the place of a model's files. Nothing is read or fetched."""
    if like in shipped.NAMES:
        return like
    path = Path(like).expanduser()
    if path.exists():
        return path.absolute()
    raise StopcheckError(
        f"{like} is no folder, no file and no format that is known by name. "
        f"{suggestion(like, shipped.NAMES)}"
    )


@cache
def _twin(source: str | Path) -> Twin:
    if isinstance(source, str):
        return Twin(shipped.read_shipped(source))
    return Twin(read_folder(source) if source.is_dir() else read_gguf(source))


@cache
def _on_vocabulary(file: Path) -> Scripted:
    return Scripted(RealVocabulary(tokenizer.load(file), file))
