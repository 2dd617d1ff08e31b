"""Error bodies. They vary more between services than between protocols, so one reader serves."""

import json
import re
from typing import Literal

from stopcheck.base.visible import shortened

Cause = Literal["key", "forbidden", "model", "route", "quota", "refused", "server", "redirect"]

_BAD_KEY = re.compile(r"api[ _-]?key.{0,20}(not valid|invalid|expired)|invalid api[ _-]?key", re.I)
_BAD_MODEL = re.compile(
    r"(invalid|unknown|unsupported|no such)[ _]model|not a valid model|model_not_found"
    r"|\bmodels?\b.{0,120}(not found|not exist|decommissioned|deprecated|retired|removed|shut)",
    re.I,
)
_STATUS_BY_TYPE = {"rate_limit_error": 429, "authentication_error": 401, "overloaded_error": 429}


def error_message(document: object, depth: int = 0) -> str:
    if isinstance(document, str) or depth > 4:
        return shortened(document, 400) if isinstance(document, str) else ""
    if isinstance(document, list):
        return shortened("; ".join(error_message(item, depth + 1) for item in document), 400)
    if isinstance(document, dict):
        for key in ("error", "message", "detail", "msg"):
            if document.get(key):
                place = document.get("loc")
                where = f"{'.'.join(map(str, place))}: " if isinstance(place, list) else ""
                return where + error_message(document[key], depth + 1)
    return shortened(json.dumps(document), 400)


def error_status(document: dict[str, object]) -> int | None:
    """The HTTP status that an error inside a 200 says it stands for."""
    inner = document.get("error")
    details = inner if isinstance(inner, dict) else document
    code = details.get("code")
    if isinstance(code, int) and 400 <= code < 600:
        return code
    return 429 if "rate_limit" in str(code) else _STATUS_BY_TYPE.get(str(details.get("type")))


def body_message(content: bytes) -> str:
    text = content.decode(errors="replace")
    try:
        return error_message(json.loads(text))
    except (ValueError, RecursionError):
        return shortened(" ".join(text.split()))


def cause(status: int, message: str) -> Cause:
    if status < 400:
        return "redirect"
    if status in (401, 498) or (status in (400, 403) and _BAD_KEY.search(message)):
        return "key"
    if status in (402, 429, 529):
        return "quota"
    if status >= 500 or status in (408, 499):
        return "server"
    about_model = _BAD_MODEL.search(message) and "stop" not in message.lower().split()
    if about_model or (status in (404, 410) and re.search("model|deployment", message, re.I)):
        return "model"
    if status in (404, 405):
        return "route"
    return "refused" if status in (400, 413, 422) else "forbidden"
