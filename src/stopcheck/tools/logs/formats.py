"""HTTP calls out of the files that recorders write. Each format has one small reader."""

import base64
import binascii
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from stopcheck.base import compression
from stopcheck.base.storage import read_bytes
from stopcheck.base.yamlfile import check_limits, checked_loader, syntax_error
from stopcheck.errors import FileError
from stopcheck.evidence.cassette import MOST_BYTES
from stopcheck.tools.logs import httprr

_MOST_VALUES = 20_000_000
_MOST_DEPTH = 100
_GZIP = b"\x1f\x8b"
# Every format has one of these keys, so a file without them need not be parsed.
_RECORDING_KEY = re.compile(rb"""(interactions|responses|entries|then)["']?\s*:""")

Node = dict[str, Any]
Headers = list[tuple[str, str]]
# What each format keeps in a place of its own: the URL, the body sent, the status and the reply.
_Parts = tuple[object, bytes, Any, bytes]
_Reader = Callable[[Node, Node], _Parts]


class Call(NamedTuple):
    method: str
    url: str
    request_headers: Headers
    request_body: bytes
    status: int
    headers: Headers
    body: bytes


def in_content(path: Path, content: bytes) -> list[Call | FileError] | None:
    """For the formats that are not JSON. None if the file is in none of them."""
    if content.startswith(httprr.OPENING):
        return in_document(path, {"interactions": list(httprr.interactions(path, content))})
    if not may_be_recording(content):
        return None
    try:
        documents = _yaml(path, content)
    except yaml.YAMLError as error:
        raise syntax_error(path, content, error) from error
    except (ValueError, RecursionError) as error:
        raise FileError(path, None, f"cannot be read: {error}") from error
    return in_document(path, documents[0] if len(documents) == 1 else documents)


def may_be_recording(content: bytes) -> bool:
    return bool(_RECORDING_KEY.search(content))


def in_document(path: Path, document: object) -> list[Call | FileError] | None:
    """An entry that cannot be read is returned as an error, so the others are still read."""
    if (found := _entries(document)) is None:
        return None
    reader, entries = found
    calls: list[Call | FileError] = []
    for number, entry in enumerate(entries, 1):
        try:
            calls.append(_call(reader, entry["request"], entry["response"]))
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            # The error's own words could quote a key or a prompt.
            wrong = f"lacks {error}" if isinstance(error, KeyError) else "has a misshapen value"
            calls.append(FileError(path, None, f"exchange {number} {wrong}"))
    return calls


def _call(reader: _Reader, request: Node, response: Node) -> Call:
    method = request["method"].upper()
    url, sent, status, received = reader(request, response)
    asked = _headers(request)
    answered = _headers(response)
    return Call(method, str(url), asked, sent, int(status), answered, received)


def _entries(document: object) -> tuple[_Reader, list[Any]] | None:
    match document:
        case {"interactions": [{"request": {"url": _}}, *_] as entries}:
            return _go_vcr, list(entries)
        # vcrpy took its layout from Ruby's VCR.
        case {"interactions": list(entries)} | {"http_interactions": list(entries)}:
            return _vcrpy, entries
        case {"requests": list(requests), "responses": list(responses)}:  # as LangChain saves vcrpy
            pairs = zip(requests, responses, strict=False)
            return _vcrpy, [{"request": sent, "response": got} for sent, got in pairs]
        case {"log": {"entries": list(entries)}}:
            return _har, entries
        case {"when": dict(), "then": dict()}:
            return _entries([document])
        case [{"when": dict(), "then": dict()}, *_]:  # Rig writes a YAML document for each
            halves = (it if isinstance(it, dict) else {} for it in document)
            return _rig, [{"request": it.get("when"), "response": it.get("then")} for it in halves]
    return None


def _vcrpy(request: Node, response: Node) -> _Parts:
    status = response.get("status_code") or response["status"]
    code = status["code"] if isinstance(status, dict) else status
    return request["uri"], _vcr_body(request), code, _vcr_body(response)


def _vcr_body(message: Node) -> bytes:
    if "parsed_body" in message:  # pydantic-ai's layout
        return _bytes(json.dumps(message["parsed_body"], ensure_ascii=False, default=str))
    body = message.get("body", message.get("content"))
    if isinstance(body, dict) and body.get("base64_string"):
        return base64.b64decode(body["base64_string"])
    return _bytes(body.get("string") if isinstance(body, dict) else body)


def _go_vcr(request: Node, response: Node) -> _Parts:
    sent = _bytes(request.get("body"))
    received = _bytes(response.get("body"))
    return request["url"], sent, response["code"], received


def _rig(request: Node, response: Node) -> _Parts:
    return request["path"], _rig_body(request), response["status"], _rig_body(response)


def _rig_body(message: Node) -> bytes:
    body = _bytes(message.get("body"))
    return base64.b64decode(body) if message.get("body_encoding") == "base64" else body


def _har(request: Node, response: Node) -> _Parts:
    sent = request.get("postData") or {}
    received = response.get("content") or {}
    return request["url"], _har_body(sent), response["status"], _har_body(received)


def _har_body(content: Node) -> bytes:
    text = content.get("text") or ""
    if content.get("encoding") != "base64" and not content.get("_isBinary"):
        return _bytes(text)
    decode = binascii.a2b_base64 if content.get("encoding") == "base64" else binascii.a2b_hex
    # Polly.js keeps each network chunk apart, in a JSON list.
    return b"".join(map(decode, json.loads(text) if text.startswith("[") else [text]))


def _headers(message: Node) -> Headers:
    headers = message.get("headers") or message.get("header") or {}
    if isinstance(headers, dict):
        named = list(headers.items())
    else:  # HAR's layout, and Rig's
        named = [(header["name"], header.get("value", "")) for header in headers]
    return [(str(name).lower(), text) for name, value in named for text in _header_values(value)]


def _header_values(value: object) -> list[str]:
    values = value if isinstance(value, list) else [value]
    return [each.decode("latin-1") if isinstance(each, bytes) else str(each) for each in values]


def _bytes(body: object) -> bytes:
    if isinstance(body, list):  # a body that was sent in chunks
        return b"".join(map(_bytes, body))
    if isinstance(body, bytes):
        return body
    # Through UTF-16, to join a surrogate pair that the file spells as two escapes.
    return str(body or "").encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()


def inflated(content: bytes, headers: Headers) -> bytes:
    """Recorders often inflate a body and keep its header, or drop the header of one that is not."""
    encoding = "gzip" if content.startswith(_GZIP) else dict(headers).get("content-encoding", "")
    if re.match(rb'\s*(\{\s*"|\[\s*\{|data:|event:)', content):
        return content
    try:
        return compression.inflated(content, encoding, MOST_BYTES) or content
    except ValueError:
        return content


def content_of(path: Path) -> bytes:
    """Inflated, if the file is gzipped."""
    content = read_bytes(path, MOST_BYTES)
    if content.startswith(_GZIP):
        try:
            content = compression.inflated(content, "gzip", MOST_BYTES + 1)
        except ValueError as error:
            raise FileError(path, None, f"cannot be read: {error}") from error
    if len(content) > MOST_BYTES:
        raise FileError(path, None, f"inflates to more than the limit of {MOST_BYTES >> 20} MB")
    return content


def _yaml(path: Path, content: bytes) -> list[object]:
    check_limits(path, content, _MOST_VALUES, _MOST_DEPTH)
    loader = checked_loader(content)
    # Cassettes carry Python's and Ruby's tags. What they wrap is never needed, and never run.
    loader.yaml_constructors = {
        **loader.yaml_constructors,
        None: _as_text,
        "tag:yaml.org,2002:timestamp": _as_text,
        "!binary": yaml.SafeLoader.construct_yaml_binary,
    }
    documents = []
    while loader.check_data():
        documents.append(loader.get_data())
    return [document for document in documents if document is not None]


def _as_text(_: object, node: yaml.Node) -> object:
    return node.value if isinstance(node, yaml.ScalarNode) else None
