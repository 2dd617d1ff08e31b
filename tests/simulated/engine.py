"""A decode loop with a stop matcher, right unless it is given faults.

It shares no code with the reference rule, so each is a check on the other.
"""

import codecs
import html
import re
import unicodedata
from dataclasses import dataclass, field
from urllib.parse import unquote

# What a server or a gateway might do to the list on its way in.
INTAKE = {
    "ignores-stops": lambda stops: [],
    "keeps-first-stop": lambda stops: stops[:1],
    "keeps-four-stops": lambda stops: stops[:4],
    "strips-stops": lambda stops: [stop.strip() for stop in stops],
    "splits-on-commas": lambda stops: [part for stop in stops for part in stop.split(",")],
    "unescapes-stops": lambda stops: [stop.replace("\\n", "\n") for stop in stops],
    "unquotes-stops": lambda stops: [stop.strip('"') for stop in stops],
    "unescapes-html": lambda stops: [html.unescape(stop) for stop in stops],
    "url-decodes": lambda stops: [unquote(stop) for stop in stops],
    "renders-templates": lambda stops: [re.sub(r"\{\{.*\}\}", "", stop) for stop in stops],
    "parses-json": lambda stops: [stop for stop in stops if stop != "null"],
    "cuts-at-nul": lambda stops: [stop.partition("\0")[0] for stop in stops],
    "normalises-newlines": lambda stops: [stop.replace("\r\n", "\n") for stop in stops],
    "decomposes": lambda stops: [unicodedata.normalize("NFD", stop) for stop in stops],
    "truncates-stops": lambda stops: [stop[:16] for stop in stops],
    "keeps-last-stop": lambda stops: stops[-1:],
    "keeps-three-stops": lambda stops: stops[:3],
    "lower-cases-stops": lambda stops: [stop.lower() for stop in stops],
    "escapes-newlines": lambda stops: [stop.replace("\n", "\\n") for stop in stops],
    "escapes-html": lambda stops: [html.escape(stop) for stop in stops],
    "drops-wide-stops": lambda stops: [stop for stop in stops if stop.isascii()],
    "drops-short-stops": lambda stops: [stop for stop in stops if len(stop) > 1],
    "drops-long-stops": lambda stops: [stop for stop in stops if len(stop) <= 32],
    "drops-blank-stops": lambda stops: [stop for stop in stops if stop.strip()],
    "composes": lambda stops: [unicodedata.normalize("NFC", stop) for stop in stops],
    "adds-own-stops": lambda stops: [*stops, "\n\nHuman:"] if stops else stops,
    "joins-stops": lambda stops: [*stops, "".join(stops)[1:3]] if stops[1:] else stops,
    "matches-suffix": lambda stops: [*stops, *(stop[1:] for stop in stops if stop[2:])],
}


@dataclass
class Output:
    deltas: list = field(default_factory=list)
    finish: str = "end_of_turn"
    tokens: int = 0
    matched: str | None = None

    @property
    def text(self):
        return "".join(self.deltas)


class Engine:
    def __init__(self, faults, stops, options, prompt, stream):
        self.faults, self.options, self.stream = faults, options, stream
        self.prose = re.sub("[a-z2-7]{288}", "", prompt)  # a script's letters are no text
        for name in INTAKE.keys() & faults:
            stops = INTAKE[name](stops)
        self.stops = [stop for stop in stops if stop or "empty-stop-fires" in faults]
        self.stops += [chr(token) for token in options.get("stop_token_ids", ())]

    def has(self, fault):
        return fault in self.faults

    def pattern(self, stop):
        pattern = stop if self.has("regex") and stop != ")" else re.escape(stop)
        if self.has("whole-words-only"):
            pattern = rf"(?<![^\W_]){pattern}" if stop[:1].isalpha() else pattern
        if self.has("loose-spaces"):
            pattern = pattern.replace(":", " ?:")
        if self.has("skips-markdown"):
            pattern = pattern.replace("\n", "\n\\**")
        return re.compile(f"(?=({pattern}))", re.I if self.has("ignores-case") else 0)

    def find(self, text, new, floor):
        """The winning match that the text from `new` on completes."""
        found = [
            (hit.start(1), hit.end(1), rank, stop)
            for rank, stop in enumerate(self.stops)
            for hit in self.pattern(stop).finditer(text)
            if hit.end(1) > max(new, floor) or not stop
        ]
        if self.has("only-at-token-end"):
            found = [hit for hit in found if hit[1] == len(text)]
        if self.has("only-within-token"):
            found = [hit for hit in found if hit[0] >= new]
        if self.has("short-window"):
            found = [hit for hit in found if hit[0] >= new - 24]
        if self.has("skips-first-token"):
            found = [hit for hit in found if hit[0]]
        if self.has("no-restart"):
            found = [hit for hit in found if not text[: hit[0]].endswith(hit[3][:1])]
        if self.has("searches-prompt") and any(stop in self.prose for stop in self.stops):
            return len(text), len(text), 0, self.stops[0]
        if self.has("straddles-prompt") and f"\n{text}" in self.stops:
            return len(text), len(text), 0, f"\n{text}"
        if self.has("list-order"):
            return min(found, key=lambda hit: (hit[2], hit[0]), default=None)
        if self.has("earliest-end"):
            return min(found, key=lambda hit: (hit[1], hit[0]), default=None)
        return min(found, default=None)

    def hold(self, text):
        if self.has("no-holdback") and self.stream:
            return 0
        if self.has("fixed-window"):
            return min(max(map(len, self.stops), default=1) - 1, len(text))
        sizes = [n for stop in self.stops for n in range(1, len(stop)) if text.endswith(stop[:n])]
        return (min if self.has("holds-shortest") else max)(sizes, default=0)

    def run(self, pieces, limit):
        out, text, sent = Output(), "", 0
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        minimum, floor = self.options.get("min_tokens", 0), 0
        limit += self.has("one-token-over") - self.has("one-token-under")

        def send(upto):
            nonlocal sent
            if upto > sent:
                out.deltas.append(text[sent:upto])
                sent = upto

        for piece in pieces[:limit]:
            out.tokens += 1
            new, pending = len(text), text[sent:]
            alone = self.has("decodes-each-token") and self.stops
            text += piece.decode(errors="replace") if alone else decoder.decode(piece)
            floor = len(text) if out.tokens <= minimum else floor
            masked = self.has("limit-first") and out.tokens == limit
            if not masked and (match := self.find(text, new, floor)):
                start, end, _, out.matched = match
                if self.has("cuts-and-goes-on"):
                    send(start)
                    sent, out.matched = end, None
                    continue
                send(self.cut(text, start, end, new))
                if self.has("flushes-after-match"):
                    out.deltas.append(b"".join(pieces[out.tokens : limit]).decode(errors="ignore"))
                out.finish = "stop_sequence"
                return out
            safe = len(text) - self.hold(text[sent:])
            if pending and safe > sent and self.has("drops-false-starts"):
                sent = max(sent, min(new, safe))
            if pending and safe >= new and self.has("repeats-false-starts"):
                out.deltas.append(pending)
            send(safe)

        at_limit = len(pieces) >= limit
        out.finish, out.tokens = (
            ("length" if at_limit else "end_of_turn"),
            out.tokens + (not at_limit),
        )
        lost = self.has("loses-tail-at-limit" if at_limit else "loses-tail-at-end")
        if not (lost and self.stream):
            send(len(text))
        return out

    def cut(self, text, start, end, new):
        if self.has("returns-match") or self.options.get("include_stop_str_in_output"):
            return end
        if self.has("returns-whole-token"):
            return len(text)
        if self.has("cuts-last-token-only"):
            return max(start, new)
        if self.has("drops-whole-token"):
            return min(start, new)
        return start
