"""One entry of a JSON log, or one row of a table, as a record."""

import ast
import json
import re
from contextlib import suppress

from stopcheck.base.visible import quoted
from stopcheck.errors import MalformedReplyError
from stopcheck.protocols import PROTOCOLS, framing, openai, refusals, sent
from stopcheck.protocols.base import Protocol
from stopcheck.protocols.base import Reply as WireReply
from stopcheck.protocols.values import Json, mapping, mappings
from stopcheck.tools.logs import fields, formats, shapes, traffic
from stopcheck.tools.logs.calls import Lack, Record, Reply, Route, encodable, stops_in

_PROMPT_KEYS = ("messages", "prompt", "contents", "message")
_LIMIT_REASONS = {
    reason.lower()
    for protocol in PROTOCOLS.values()
    for reason, meanings in protocol.finishes.items()
    if meanings == ("length",)
}
_FINISH_KEY = re.compile(r'"((finish|stop|done)_?reason|stop_type|output_tokens)"\s*:', re.I)
_LONGEST_LITERAL = 10_000


def record_of(blank: Record, entry: object, column: str | None = None) -> Record:
    """`blank` has only the place. `column` is the key that holds the reply, if that is known."""
    try:
        if isinstance(entry, str):
            return blank._replace(source="as text").with_replies(
                Reply(blank.place, encodable(entry))
            )
        if isinstance(entry, dict):
            return _of_object(blank, entry, column)
        return _in_protocol(blank, entry, {}) or blank._replace(lack=Lack.UNKNOWN)
    except (MalformedReplyError, RecursionError) as error:
        return blank.unreadable(str(error))


def _of_object(blank: Record, entry: Json, column: str | None) -> Record:
    if column is None and shapes.protocol_of(entry):
        # A log may add the request, or only its stops, to the reply's own keys.
        return _with_response(blank, entry, entry, "")
    if names := _reply_names(entry, column):
        return _under(blank, entry, names)
    request = _request(entry)
    if entry.get("error"):
        return blank._replace(lack=Lack.FAILED, stops=stops_in(_stop(request)))
    match entry:
        case {"messages": [*_, {"role": "assistant"} as last]} if column is None:
            return _with_response(blank, last, entry, "messages")
    if column is None and not request.keys().isdisjoint(_PROMPT_KEYS):
        return blank._replace(lack=Lack.UNANSWERED, stops=stops_in(_stop(request)))
    return blank._replace(lack=Lack.UNKNOWN)


def _reply_names(entry: Json, column: str | None) -> list[str]:
    if column is not None:
        return [column] if _at(entry, column) is not None else []
    if isinstance(entry.get("text"), str):
        return ["text"]
    filled = (key for key, value in entry.items() if isinstance(value, str | dict | list))
    return fields.reply_names(filled)


def _under(blank: Record, entry: Json, names: list[str]) -> Record:
    """A log may keep both a whole reply and its text. The first says more, if it can be read."""
    records = [_with_response(blank, _at(entry, name), entry, name) for name in names]
    found = [record for record in records if record.replies] or records[:1]
    if len({tuple(reply.text for reply in record.replies) for record in found}) > 1:
        return blank._replace(lack=Lack.AMBIGUOUS)
    return max(found, key=lambda record: (bool(record.recorded), bool(record.stops)))


def _at(entry: Json, name: str) -> object:
    """A dot leads into an object, and a number after it into a list."""
    if name in entry:
        return entry[name]
    value: object = entry
    for step in name.split("."):
        if isinstance(value, list) and step.isdecimal():
            value = value[int(step)] if int(step) < len(value) else None
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value


def _with_response(blank: Record, response: object, entry: Json, key: str) -> Record:
    status = fields.value(entry, fields.STATUS)
    match response:
        case {"type": "succeeded", "message": dict(message)}:  # Anthropic's batches
            response = message
        case {"type": "errored" | "canceled" | "expired"}:
            return blank._replace(lack=Lack.FAILED)
        case {"body": body}:
            status = fields.value(mapping(response), fields.STATUS)
            response = _decoded(body)
    code = int(str(status)) if re.fullmatch(r"[1-5]\d\d", str(status)) else 200
    document = _decoded(response) if key != "text" else response
    # A model may write JSON too, so a text is taken apart only if it says how a reply ended.
    is_text = document is not response and code < 400 and not _FINISH_KEY.search(str(response))
    if not is_text and (inner := _in_protocol(blank, document, entry, code)):
        return inner
    if code >= 400 or (isinstance(response, dict) and refusals.is_error(response)):
        return blank._replace(lack=Lack.FAILED)
    if status and "method" in entry and isinstance(response, str):
        return blank._replace(lack=Lack.UNKNOWN)  # the body of an HTTP reply, and no model's text
    return _of_message(blank._replace(source=f"under {quoted(key)}"), response, entry)


def _in_protocol(blank: Record, response: object, entry: Json, status: int = 200) -> Record | None:
    request = _request(entry)
    stop = _stop(request) or _stop(entry)
    if stream := _stream(response):
        protocol, content = stream
        # A log keeps a stream's chunks and not its bytes, so there is nothing to audit.
        reply = framing.parse(protocol, content, stream=True)
        if reply.error is not None:
            return blank._replace(lack=Lack.FAILED)
        return blank.with_reply_in(protocol, reply, stop)
    if not isinstance(response, dict):
        return None
    if shapes.protocol_of(response) and shapes.is_chunk(response):
        return blank._replace(lack=Lack.CHUNK)
    url = _url(entry)
    call = formats.Call("POST", url, [], b"", status, [], json.dumps(response).encode())
    recorded = traffic.logged(call, request, shapes.protocol_of(response))
    if recorded is None:
        is_other = response.get("object") == "list" or "embeddings" in response
        return blank._replace(lack=Lack.OTHER_PROTOCOL) if is_other else None
    if recorded.exchange.reply and stops_in(stop) != recorded.stops:
        # The log has its own name for the stops, so this is not the request that was sent.
        return blank.with_reply_in(recorded.protocol, recorded.exchange.reply, stop)
    return blank.with_exchange(recorded)


def _stream(response: object) -> tuple[Protocol, bytes] | None:
    """From a list of chunks, or from the text of server-sent events."""
    if isinstance(response, list) and response and (protocol := shapes.protocol_of(response[0])):
        return protocol, "".join(f"data: {json.dumps(it)}\n\n" for it in response).encode()
    if isinstance(response, str) and (first := re.match(r"(?:event:.*\s+)?data:(.*)", response)):
        protocol = shapes.protocol_of(_decoded(first[1]))
        return (protocol, encodable(response).encode()) if protocol else None
    return None


def _of_message(blank: Record, response: object, entry: Json) -> Record:
    """A text or a chat message. The keys beside it may tell the rest."""
    message = response if isinstance(response, dict) else {"content": response}
    facts = entry | message
    content = message.get("content", message.get("text"))
    calls = _decoded(fields.value(facts, fields.TOOL_CALLS))
    is_blocks = isinstance(content, list) and all(isinstance(it, dict) for it in content)
    listed = calls if isinstance(calls, list) else []
    if not (isinstance(content, str) or is_blocks or listed):
        return blank._replace(lack=Lack.UNKNOWN)
    used = [it for it in mappings(content) if "input" in it] if is_blocks else []
    reasoning = fields.value(facts, fields.REASONING)
    chat = {
        "content": content,
        "reasoning": reasoning if isinstance(reasoning, str) else None,
        "tool_calls": [*map(_as_function, listed or used)],
    }
    reply = WireReply()
    openai.read_message({"choices": [{"message": chat}]}, reply)
    request = _request(entry)
    stop = _stop(request) or _stop(entry)
    found = Reply(
        blank.place,
        encodable(reply.first.text),
        stops_in(stop),
        at_limit=str(fields.value(facts, fields.FINISH)).lower() in _LIMIT_REASONS,
        route=_route(entry, request),
        reasoning=encodable(reply.first.reasoning),
        arguments=tuple(map(encodable, reply.first.calls.values())),
    )
    return blank._replace(stops=found.stops).with_replies(found)


def _as_function(call: object) -> object:
    """Libraries flatten a tool call, each with its own word for the arguments."""
    if not isinstance(call, dict) or "function" in call:
        return call
    return {"function": {"arguments": fields.value(call, "arguments|args|input|parameters")}}


def _request(entry: Json) -> Json:
    """The request's body. A flat entry is its own."""
    for value in map(_decoded, fields.values(entry, fields.REQUEST)):
        if isinstance(value, dict):
            body = _decoded(value.get("body", value.get("json")))
            request = body if isinstance(body, dict) else value
            if _stop(request) or not request.keys().isdisjoint(_PROMPT_KEYS):
                return request
    return {} if shapes.protocol_of(entry) else entry


def _url(entry: Json) -> str:
    holders = [entry, *(it for it in fields.values(entry, fields.REQUEST) if isinstance(it, dict))]
    urls = (fields.value(holder, fields.URL) for holder in holders)
    return next((url for url in urls if isinstance(url, str)), "")


def _route(entry: Json, request: Json) -> Route | None:
    """A column named prompt says nothing of the route, but a request's own key does."""
    url = _url(entry)
    if "chat" in url or "messages" in request:
        return "chat"
    if re.search(r"(completions?|generate)/?$", url) or (
        request is not entry and "prompt" in request
    ):
        return "completions"
    return None


def _stop(request: Json) -> object:
    """In any protocol's field, or under a name that logs use. A table has a list as text."""
    stop = fields.value(request, fields.STOP)
    if isinstance(stop, str):
        listed = _decoded(stop)
        if listed is stop and stop.startswith("['") and len(stop) < _LONGEST_LITERAL:
            with suppress(ValueError, SyntaxError, TypeError):
                listed = ast.literal_eval(stop)  # as pandas writes a list
        return listed if listed == [] or (isinstance(listed, list) and stops_in(listed)) else stop
    if isinstance(stop, list):
        return stop
    nested = (sent.read(protocol, request) for protocol in PROTOCOLS.values())
    return next((it.stop for it in nested if it.stops), None)


def _decoded(value: object) -> object:
    """A text that holds a JSON object or list, as that. Anything else as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value
