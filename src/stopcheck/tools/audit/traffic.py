"""Exchanges out of vcrpy cassettes, in the layouts that real projects have."""

import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import yaml

from stopcheck.base.redaction import SENSITIVE_NAME, Redactor
from stopcheck.base.storage import read_bytes
from stopcheck.base.yamlfile import check_limits, syntax_error
from stopcheck.errors import FileError
from stopcheck.evidence.cassette import MOST_BYTES
from stopcheck.evidence.exchange import Exchange, Request
from stopcheck.protocols import PROTOCOLS

_MOST_VALUES = 20_000_000
_ROUTES = (
    (r"/fim/completions$", "mistral-fim"),
    (r"/chat/completions$", "openai-chat"),
    (r"/completions$", "openai-completions"),
    (r"/v1/chat$", "cohere-v1"),
    (r"/v2/chat$", "cohere-v2"),
    (r"/v1/messages$", "anthropic"),
    (r":(generateContent|streamGenerateContent)$", "gemini"),
    (r"/api/(chat|generate)$", "ollama"),
)


class NotACassetteError(FileError):
    pass


@dataclass(frozen=True)
class Recorded:
    exchange: Exchange
    host: str
    model: str
    stops: tuple[str, ...]
    body: dict[str, Any]


class _Loader(yaml.CSafeLoader):
    """Old cassettes carry Python tags. What they wrap is never needed, and never run."""


_Loader.add_multi_constructor(
    "tag:yaml.org,2002:python/",
    lambda loader, suffix, node: node.value if isinstance(node, yaml.ScalarNode) else None,
)


def read(path: Path) -> Iterator[Recorded | None]:
    """None stands for an exchange in a protocol that stopcheck does not speak."""
    content = read_bytes(path, MOST_BYTES)
    try:
        check_limits(path, content, _MOST_VALUES)
        document = yaml.load(content, _Loader)
    except yaml.YAMLError as error:
        raise syntax_error(path, content, error) from error
    except ValueError as error:
        raise FileError(path, None, f"holds a value that cannot be read: {error}") from error
    if not isinstance(document, dict) or not isinstance(document.get("interactions"), list):
        raise NotACassetteError(path, 1, "is not a vcrpy cassette: it has no interactions")
    for number, interaction in enumerate(document["interactions"], 1):
        try:
            yield _recorded(interaction["request"], interaction["response"])
        except (LookupError, TypeError, ValueError, AttributeError, zlib.error) as error:
            cause = (
                f"interaction {number} is not in vcrpy's layout ({type(error).__name__}: {error})"
            )
            raise FileError(path, None, cause) from error


def _content(message: dict[str, Any]) -> bytes:
    if "parsed_body" in message:
        return json.dumps(message["parsed_body"], ensure_ascii=False, default=str).encode()
    body = message.get("body", message.get("content"))
    body = body["string"] if isinstance(body, dict) else body
    content = body if isinstance(body, bytes) else (body or "").encode()
    if content[:2] in (b"\x1f\x8b", b"\x78\x9c"):
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(content, MOST_BYTES)
    return content


def _headers(message: dict[str, Any]) -> list[tuple[str, str]]:
    return [
        (str(name).lower(), str(value))
        for name, values in (message.get("headers") or {}).items()
        for value in (values if isinstance(values, list) else [values])
    ]


def _stops(body: dict[str, Any]) -> tuple[str, ...]:
    config = body.get("generationConfig") or body.get("generation_config") or body.get("options")
    fields = {**body, **(config or {})}
    names = ("stop", "stop_sequences", "stopSequences")
    stop: object = next((fields[name] for name in names if fields.get(name)), [])
    return tuple(
        s for s in (stop if isinstance(stop, list) else [stop]) if isinstance(s, str) and s
    )


def _recorded(request: dict[str, Any], response: dict[str, Any]) -> Recorded | None:
    url = urlsplit(request["uri"])
    name = next((name for route, name in _ROUTES if re.search(route, url.path.rstrip("/"))), None)
    if name is None or request["method"] != "POST":
        return None
    try:
        body = json.loads(sent := _content(request))
    except ValueError:
        return None
    content, received = _content(response), _headers(response)
    # Without alt=sse, Gemini streams one JSON array, which is another framing.
    if not isinstance(body, dict) or (name == "gemini" and content.lstrip().startswith(b"[")):
        return None
    if name == "openai-chat" and "mistral" in (url.hostname or ""):
        name = "mistral"
    stream = bool(body.get("stream", name == "ollama")) or "streamGenerate" in url.path

    query = parse_qsl(url.query)
    secrets = [v for n, v in (*_headers(request), *query) if SENSITIVE_NAME.search(n)]
    redactor = Redactor.of_header_values([*secrets, url.password or ""])
    status = int(response.get("status_code") or response["status"]["code"])
    content = redactor.reply(content, received)
    host = url.netloc.rpartition("@")[2]
    harmless = urlencode([pair for pair in query if not SENSITIVE_NAME.search(pair[0])])
    protocol = PROTOCOLS[name]
    scheme = "Bearer " if protocol.key_header == "authorization" else ""
    shown = Request(
        url._replace(netloc=host, query=harmless).geturl(),
        {
            "content-type": "application/json",
            **protocol.headers,
            protocol.key_header: f"{scheme}${{API_KEY}}",
        },
        json.dumps(json.loads(redactor.reply(sent)), ensure_ascii=False),
    )
    exchange = Exchange(name, stream, shown, status, {}, content)
    if exchange.trouble:
        exchange = Exchange(name, stream, shown, status, {}, redactor.error(content))
    model = body.get("model") or url.path.rpartition("/")[2].partition(":")[0]
    return Recorded(exchange, host, str(model), _stops(body), body)
