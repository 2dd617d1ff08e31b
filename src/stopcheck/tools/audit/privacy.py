"""What a report may show of someone's traffic: never a credential, and a prompt only if asked."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import unquote

from stopcheck.base.redaction import REDACTED, Redactor
from stopcheck.base.secrets import DEEPEST, KEY_SHAPE, name_within, names_a_secret, texts_in
from stopcheck.base.templates import url_template
from stopcheck.evidence.exchange import Request
from stopcheck.protocols.values import Json
from stopcheck.results.cell import Cell, Got
from stopcheck.tools.logs.traffic import Recorded

LEFT_OUT = "[left out]"
_LEAST_QUOTE = 16  # characters in a row that a text must share with a prompt to be quoting it

_HARMLESS_HEADER = re.compile(
    r"content-.*|accept.*|user-agent|host|:.*|connection|transfer-encoding|anthropic-(version|beta)"
    r"|x-stainless-.*|x-goog-api-client|amz-sdk-request|sec-.*|cache-control"
)


class Censor:
    """It works on a cell that is already judged, so that no verdict rests on altered text."""

    def __init__(self, recorded: Recorded, *, prompts: bool) -> None:
        self._recorded = recorded
        self._prompts = prompts
        # A path segment such as gemini-2.5-pro:generateContent is the model's name and a method.
        steps = re.split("[/?]", unquote(recorded.call.url))
        named = [step for step in steps if re.sub(r":[A-Za-z]+$", "", step) == recorded.model]
        self._url = url_template(recorded.call.url, [recorded.model, *named])
        self._texts = list(texts_in(recorded.body))
        self._redactor = Redactor.of_header_values(self._secrets())

    def clean(self, text: str) -> str:
        content = self._redactor.reply(text.encode(errors="replace"), self._recorded.call.headers)
        return KEY_SHAPE.sub(REDACTED.decode(), content.decode(errors="replace"))

    def censor(self, cell: Cell) -> None:
        stops = [self.clean(stop) for stop in cell.asked.stops]
        cell.asked = cell.asked._replace(stops=stops, request=self._request())
        cell.got = self._reply(cell.got)
        if self._recorded.exchange.trouble:
            cell.detail = self._error(cell.detail)
            cell.got = cell.got._replace(raw=cell.got.raw and self._error(cell.got.raw))

    def _reply(self, got: Got) -> Got:
        shown = got._replace(
            text=self._output(got.text),
            reasoning=self._output(got.reasoning),
            arguments=self._output(got.arguments),
        )
        # Text that was removed may still be split across the deltas and the raw reply.
        untouched = shown == got
        return shown._replace(
            finish=got.finish and self.clean(got.finish),
            later_finishes=[self.clean(finish) for finish in got.later_finishes],
            named_stop=got.named_stop and self.clean(got.named_stop),
            deltas=got.deltas if untouched else (),
            # Several services repeat the request in the reply's other fields.
            raw=self.clean(got.raw or "") if self._prompts and untouched else None,
        )

    def _secrets(self) -> Iterator[str]:
        headers = self._recorded.call.request_headers
        yield from (value for name, value in headers if not _HARMLESS_HEADER.fullmatch(name))
        yield from (form for secret in self._url.secrets for form in (secret, unquote(secret)))
        yield from (text for key, text in self._texts if names_a_secret(key))

    @cached_property
    def _private(self) -> list[str]:
        shown = {self._recorded.model, *self._recorded.stops}
        texts = {text for _, text in self._texts if len(text) >= _LEAST_QUOTE} - shown
        return [] if self._prompts else sorted(texts, key=len, reverse=True)

    def _output(self, text: str | None) -> str | None:
        """A reply holds a whole prompt where the service echoes it, or the model does."""
        for prompt in self._private:
            text = text and text.replace(prompt, LEFT_OUT)
        return text and self.clean(text)

    def _error(self, message: str) -> str:
        """An error may quote any part of a prompt."""
        message = self._redactor.text(self.clean(message))
        private = "\0".join(self._private)
        shown = ""
        quote_end = -1
        for at, character in enumerate(message):
            stretch = message[at : at + _LEAST_QUOTE]
            if len(stretch) == _LEAST_QUOTE and stretch in private:
                if at > quote_end:
                    shown += LEFT_OUT
                quote_end = at + _LEAST_QUOTE
            if at >= quote_end:
                shown += character
        return shown

    def _request(self) -> Request:
        protocol = self._recorded.protocol
        body = self._recorded.body
        if not self._prompts:
            body = _settings(body, ("model", *protocol.stop_fields))
        scheme = "Bearer " if protocol.key_header == "authorization" else ""
        headers = {
            "content-type": "application/json",
            **protocol.headers,
            protocol.key_header: f"{scheme}${{API_KEY}}",
        }
        shown = json.dumps(self._without_credentials(body, "", 0), ensure_ascii=False)
        return Request(self.clean(self._url.shown), headers, self.clean(shown))

    def _without_credentials(self, value: object, key: str, depth: int) -> object:
        if depth > DEEPEST:
            return LEFT_OUT
        if isinstance(value, dict):
            return {
                k: self._without_credentials(v, name_within(key, k), depth + 1)
                for k, v in value.items()
            }
        if isinstance(value, list):
            return [self._without_credentials(item, key, depth + 1) for item in value]
        if isinstance(value, str):
            return REDACTED.decode() if names_a_secret(key) else self.clean(value)
        return value


def _settings(body: Json, kept: tuple[str, ...]) -> Json:
    """Numbers and switches, and the `kept` fields. Any other value might hold a prompt."""
    settings: Json = {}
    for key, value in body.items():
        inner = tuple(field.partition(".")[2] for field in kept if field.startswith(f"{key}."))
        if inner and isinstance(value, dict):
            settings[key] = _settings(value, inner)
        else:
            private = key not in kept and isinstance(value, str | list | dict)
            settings[key] = LEFT_OUT if private else value
    return settings
