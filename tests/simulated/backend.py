"""A whole backend around the simulated engine: a model, a parser and a wire protocol."""

import dataclasses
import json
import re

import httpx
from support import CASES

from simulated.engine import Engine
from simulated.gateway import GATEWAY
from stopcheck.scripted import encoding
from stopcheck.scripted.model import own_pieces
from stopcheck.server import dialects, service
from stopcheck.server.query import Answer, RefusalError, ToolCall
from stopcheck.spec.script import END_OF_TURN, MODEL_STOP, Piece
from stopcheck.spec.variations import pieces_for

PROSE = "Monday is the first day.\nTuesday is the second day.\nWednesday is the third day."
OPTIONS = ["include_stop_str_in_output", "min_tokens", "stop_token_ids"]


def tokenise(text):
    return [token.encode() for token in re.findall(r" ?[A-Za-z]{1,7}|.", text, re.S)]


TOKENIZERS = {
    "words": tokenise,
    "letters": lambda text: [letter.encode() for letter in text],
    "bytes": lambda text: re.findall(rb".{1,3}", text.encode(), re.S),
}


def _by_code(pieces):
    return {encoding.code(piece): piece for piece in own_pieces(pieces)}


SHIPPED_PIECES = _by_code(pieces_for(CASES))


class Simulated:
    """Call it with an httpx request. `scripted` picks the model: that one, or one that chats."""

    def __init__(self, *faults, scripted=True, pieces=(), thinks=False, tokens="words"):
        self.tokenise = TOKENIZERS[tokens]
        self.faults, self.scripted, self.thinks = set(faults), scripted, thinks
        self.pieces = SHIPPED_PIECES | _by_code(pieces) if pieces else SHIPPED_PIECES
        self.asked, self.last_stops = [], []

    def has(self, fault):
        return fault in self.faults

    def script(self, prompt):
        letters = prompt.removesuffix(encoding.TURN_SUFFIX)[-encoding.SLOTS * encoding.DIGITS :]
        for slot in range(encoding.SLOTS):
            code = tuple(map(encoding.ALPHABET.find, letters[slot :: encoding.SLOTS]))
            piece = self.pieces.get(code, Piece(b"?"))
            if piece == END_OF_TURN and self.has("skips-end-token"):
                continue
            if piece == END_OF_TURN:
                return
            if not (piece.special and self.has("hides-special-tokens")):
                yield piece.data

    def chat(self, prompt):
        if call := re.search(r"exactly this text: (.*)", prompt):
            return (
                f'<tool_call>\n{{"name": "note", "arguments": {{"text": {call[1]}}}}}\n</tool_call>'
            )
        if echo := re.search(r"<text>(.*)</text>|(?:=====\n)(.*?)\n\n=====", prompt, re.S):
            return echo[1] or echo[2]
        return "The capital is Paris." if "France" in prompt else PROSE

    def write(self, prompt):
        if self.scripted:
            return list(self.script(prompt))
        thought = [b"<think>", *tokenise(" hm" * 90), b"</think>"] if self.thinks else []
        return thought + self.tokenise(self.chat(prompt))

    def refusal(self, ask):
        stop = ask.stop
        listed = [stop] if isinstance(stop, str) else stop or []
        refused = {
            "refuses-stop": stop is not None,
            "refuses-lists": len(listed) > 1,
            "refuses-strings": isinstance(stop, str),
            "refuses-empty-list": stop == [],
            "refuses-blanks": any(not each.strip() for each in listed),
            "refuses-six": len(listed) > 5,
            "refuses-stop-with-logprobs": ask.logprobs and stop,
        }
        if any(refused[fault] for fault in refused.keys() & self.faults):
            return httpx.Response(400, json={"error": {"message": "Unsupported value for 'stop'."}})
        if self.has("crashes-on-bracket") and ")" in listed:
            return httpx.Response(500, json={"error": {"message": "unbalanced parenthesis"}})
        return None

    def __call__(self, request):
        dialect = dialects.at_path(request.url.path)
        try:
            ask = service.read(dialect, request)
        except RefusalError as refused:
            return dialect.error(refused)
        self.asked.append(ask)
        if refusal := self.refusal(ask):
            return refusal
        if self.has("drops-limit"):
            ask = dataclasses.replace(ask, limit=999)
        stops = ask.stop or []
        if isinstance(stops, str) and self.has("ignores-string"):
            stops = []
        if isinstance(stops, str):
            stops = list(stops) if self.has("iterates-string") else [stops]
        if self.has("shares-stops") and stops:
            stops, self.last_stops = stops + self.last_stops, stops
        if self.scripted and not (stops and self.has("replaces-model-stops")):
            model_stops = [MODEL_STOP.encode()]
        else:
            model_stops = []
        pieces = self.write(ask.prompt.replace(f"<text>{ask.prefill}", "<text>"))
        pieces = pieces[: next((n for n, p in enumerate(pieces) if p in model_stops), None)]
        options = {} if self.has("ignores-options") else ask.body
        count = 1 if stops and self.has("one-choice-with-stops") else ask.choices
        choices = [
            self.choice(ask, pieces, [] if n and self.has("first-choice-only") else stops, options)
            for n in range(count)
        ]
        for choice in choices:
            # Such a reply has no room for broken JSON, and no reason that tells of a stop.
            is_cut = choice.call and choice.finish == "stop_sequence"
            if is_cut and dialect.name in ("gemini", "ollama"):
                choice.call = None
            for name in GATEWAY.keys() & self.faults:
                GATEWAY[name](choice, ask)
        return self.respond(dialect, ask, choices, bool(stops))

    def choice(self, ask, pieces, stops, options):
        exempt = (self.has("exempts-tool-calls") and ask.tools) or (
            self.has("exempts-json") and ask.json
        )
        engine = Engine(self.faults, [] if exempt else stops, options, ask.prompt, ask.stream)
        skipped = []
        if self.has("exempts-reasoning") and b"</think>" in pieces[: ask.limit]:
            end = pieces.index(b"</think>") + 1
            skipped, pieces = pieces[:end], pieces[end:]
        out = engine.run(pieces, ask.limit - len(skipped))
        out.deltas.insert(0, b"".join(skipped).decode())
        out.tokens += len(skipped)
        choice = Answer([d for d in out.deltas if d], out.finish, out.tokens, out.matched)
        self.parse(choice, stops)
        self.tamper(choice, stops, len(pieces))
        return choice

    def parse(self, choice, stops):
        text = "".join(choice.deltas)
        if text == "<think":  # the stop has cut the marker
            choice.deltas = choice.deltas if self.has("leaks-open-marker") else []
        if text.startswith("<think>"):
            thought, _, answer = text.removeprefix("<think>").partition("</think>")
            if stops and self.has("holdback-breaks-reasoning"):
                thought += "</"
            choice.reasoning = [thought] if thought else []
            kept = [
                n for n in range(len(choice.deltas)) if answer.endswith("".join(choice.deltas[n:]))
            ]
            rest = choice.deltas[kept[0] :] if kept else []
            choice.deltas = [d for d in (answer.removesuffix("".join(rest)), *rest) if d]
            if self.has("leaks-open-marker") and "</think>" not in text and not thought:
                choice.deltas = [text]
        if self.has("holds-tag-start") and (tag := re.search(r"<\w*$", "".join(choice.deltas))):
            choice.deltas = [tag.string[: tag.start()]]
        if call := re.match(
            r'<tool_call>.*"arguments": (.*?)(\}\n</tool_call>)?$', "".join(choice.deltas), re.S
        ):
            choice.deltas, choice.call = [], ToolCall("note", call[1])
            choice.finish = "tool_call" if call[2] else choice.finish
            if not call[2] and self.has("closes-cut-call"):
                choice.call.arguments = json.dumps({"text": call[1].split('"')[3:4]})
                choice.finish = "tool_call"
            if stops and self.has("holdback-breaks-tools"):
                choice.call.arguments = call[1][:-2]
        elif text.startswith("<tool_call>") and not self.has("leaks-open-marker"):
            choice.deltas = []

    def tamper(self, choice, stops, script_length):
        stopped, text = choice.finish == "stop_sequence", "".join(choice.deltas)
        if (stopped and self.has("drops-whitespace")) or (stops and self.has("trims-end")):
            choice.deltas = [text.rstrip()] if text != text.rstrip() else choice.deltas
        if stops and self.has("trims-start"):
            choice.deltas = [text.lstrip()]
        if stops and self.has("collapses-spaces"):
            choice.deltas = [re.sub("  +", " ", text)]
        if stops and self.has("upper-cases"):
            choice.deltas = [text.upper()]
        if choice.finish == "end_of_turn" and self.has("renders-end-token"):
            choice.deltas.append("<|endoftext|>")
        choice.scored = ["x"] * (script_length if self.has("logprobs-run-on") else choice.tokens)
        if stopped and self.has("bills-whole-script"):
            choice.tokens = script_length + 1
        if stopped and self.has("bills-text-only"):
            choice.tokens = len(tokenise(text))
        if stopped and stops and self.has("names-first-stop"):
            choice.matched = stops[0]
        renamed = {
            "match-says-length": ("stop_sequence", "length"),
            "match-says-end": ("stop_sequence", "end_of_turn"),
            "limit-says-end": ("length", "end_of_turn"),
            "end-says-length": ("end_of_turn", "length"),
            "invents-finish": ("end_of_turn", "eos_token"),
            "omits-finish": (choice.finish, None),
        }
        for fault in renamed.keys() & self.faults:
            if choice.finish == renamed[fault][0]:
                choice.finish, choice.matched = renamed[fault][1], None

    def respond(self, dialect, ask, choices, with_stops):
        answer = dataclasses.replace(choices[0], others=choices[1:])
        if not ask.stream:
            body = json.dumps(dialect.whole(ask, answer), ensure_ascii=False).encode()
        else:
            events = dialect.stream(ask, answer).frames
            # A chunk with only the usage may stand between the finish and the terminator.
            end = len(events) - 2 - (b'"choices":[]' in events[-2:][0])
            if self.has("repeats-finish"):
                events.insert(end + 1, events[end].replace(b'"stop"', b'"length"'))
            if self.has("text-after-finish") and end > 0:
                events[end - 1], events[end] = events[end], events[end - 1]
            if self.has("no-terminator"):
                events.pop()
            if self.has("cuts-stream") and with_stops and choices[0].finish == "length":
                events = events[:1]
            body = b"".join(events)
        if choices[0].matched and self.faults & {"names-match", "names-first-stop"}:
            named = b', "stop_reason": ' + json.dumps(choices[0].matched).encode()
            body = re.sub(rb'"finish_reason": ?"stop"', lambda hit: hit[0] + named, body)
        if self.has("bad-bytes") and with_stops:
            body = body.replace(b"cmpl-", b"cmpl-\xff", 1)
        return httpx.Response(200, content=body, headers={"content-type": "application/json"})
