"""Error bodies. They vary more between services than between protocols, so one reader serves."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from stopcheck.base.visible import shortened

# "quota" is a limit that passes. "spent" is a balance or quota that waiting does not bring back.
# "plan" is a model that the account may not use at all.
Cause = Literal[
    "key", "forbidden", "model", "route", "quota", "spent", "plan", "refused", "server", "redirect"
]

_DEEPEST = 8
_MOST_READ = 4000  # characters of a message that are searched for its cause
_MESSAGE_KEYS = ("error", "message", "Message", "detail", "msg", "errors")
_CODE_KEYS = ("code", "type", "status", "error_type", "reason", "quotaId")

_BAD_KEY = re.compile(
    r"(api[ _-]?key|security token|bearer token).{0,40}(not valid|invalid|expired)"
    r"|invalid api[ _-]?key|authentication failed|signature (we calculated|expired)",
    re.I,
)
_BAD_MODEL = re.compile(
    r"(invalid|unknown|unsupported|no such|unable to access( non-serverless)?)[ _]model"
    r"|not a valid model|model identifier is invalid|model.{0,120}on-demand throughput"
    r"|(model|deployment)_?(not_?(found|available|supported)|decommissioned)"
    r"|\bmodels?\b.{0,120}(not found|not exist|decommissioned|deprecated|retired|removed|shut"
    r"|end of its life|no longer (available|supported))",
    re.I,
)
_ABOUT_STOPS = re.compile(r"\bstop([ _]?sequences?)?\b(?![-/])", re.I)
_SPENT_CODE = re.compile(
    r"insufficient_(quota|balance|credits?|funds)|credit_(limit|balance_exhausted)"
    r"|spend_limit_exceeded|budget_exceeded|payment_required"
    r"|billing_(error|hard_limit_reached|not_active|disabled)|[a-z]Per(Day|Month)",
    re.I,
)
_PASSING = re.compile(
    r"(per|/|each|every)[ _-]?(minute|second|min\b|sec\b)|\b[RT]P[MS]\b"
    r"|(retry|try again) (in|after) [\d.]+ ?(ms\b|s\b|sec)",
    re.I,
)
_MONEY = r"\b(credits?|balance|(?<!token )(?<!thinking )(?<!reasoning )budget)\b"
_SPENT_WORDS = re.compile(
    r"credit balance|usage limits?\b|payment required|out of credits|(spend\w*|billing) (limit|cap)"
    r"|(insufficient|not enough|no remaining) (account )?(quota|balance|credit|funds)"
    rf"|{_MONEY}.{{0,40}}(depleted|exhausted|exceeded|used up|too low)"
    rf"|(depleted|exhausted|exceeded|used (up|all)).{{0,40}}{_MONEY}"
    r"|(limit|quota|too many|exceeded).{0,80}(per|/)[ _-]?(day|month)"
    r"|(daily|monthly|per[ _-](day|month)).{0,30}(limit|quota|allowance)",
    re.I,
)
# OpenAI says this of an empty account, and Google of every limit, however short.
_OVER_QUOTA = re.compile(r"exceeded your current quota", re.I)
_FROM_GOOGLE = re.compile(r"RESOURCE_EXHAUSTED|google")
_OVER_A_LIMIT = re.compile(r"rate.?limit|quota.{0,20}exceed|exceed.{0,30}quota", re.I)
_OUTSIDE_PLAN = re.compile(
    r"tier_not_allowed|not available (in|on) your [\w ]{0,20}(tier|plan)", re.I
)
_REQUEST_LIMIT_HEADER = re.compile(r"x-ratelimit-limit-req")
# Cohere answers 422 when its model writes nothing usable, and the same request often works next.
_FAILED_GENERATION = re.compile(
    r"no[ _](valid|tool[ _]calls?[ _]or)[ _]response([ _]was)?[ _]generated"
    r"|invalid_tool_generation",
    re.I,
)
_STATUS_BY_CODE = (
    (re.compile(r"rate_?limit|overloaded|throttling|RESOURCE_EXHAUSTED", re.I), 429),
    (re.compile(r"authentication_error|invalid_api_key"), 401),
    (re.compile(r"validationException|model_not_(found|available)", re.I), 400),
)


class Refusal(NamedTuple):
    cause: Cause
    message: str


def of_body(status: int, content: bytes, headers: Iterable[tuple[str, str]] = ()) -> Refusal:
    refusal = of_document(document_in(content), status)
    if status == 429 and any(allows_no_request(*header) for header in headers):
        return Refusal("plan", f"{refusal.message} (the limit is 0 requests)")
    return refusal


def allows_no_request(header: str, value: str) -> bool:
    return bool(_REQUEST_LIMIT_HEADER.match(header)) and value.strip() == "0"


def of_document(document: object, status: int | None = None) -> Refusal:
    """With no status, the error came inside a 200, and may itself say which it stands for."""
    message = _message(document)[:_MOST_READ].encode(errors="replace").decode()
    codes = list(_codes(document))
    status = status or _status_in(codes)
    if 402 in codes:
        status = 402
    return Refusal(_cause(status, message, " ".join(map(str, codes))), shortened(message, 400))


def document_in(content: bytes | str) -> object:
    """The JSON of an error, which may be framed as an event, or else its text."""
    text = content.decode(errors="replace") if isinstance(content, bytes) else content
    event = re.match(r"\s*(?:event:.*\n)?data:(.*)", text)
    try:
        return json.loads(event[1] if event else text)
    except (ValueError, RecursionError):
        return " ".join(text[:_MOST_READ].split())


def is_error(document: dict[str, object]) -> bool:
    if document.get("error") or "error" in (document.get("object"), document.get("type")):
        return True
    # Several hosts send an error as only a sentence and its codes, which a reply never is.
    said = document.get("message") or document.get("detail")
    return isinstance(said, str) and document.keys() <= {*_MESSAGE_KEYS, *_CODE_KEYS, "id", "param"}


def _upstream(error: dict[str, object]) -> object:
    """A router's own message says little. What the host behind it said is in `metadata.raw`."""
    metadata = error.get("metadata")
    raw = metadata.get("raw") if isinstance(metadata, dict) else None
    return document_in(raw) if isinstance(raw, str) else raw


def _message(document: object, depth: int = 0) -> str:
    if isinstance(document, str):
        return document
    if depth > _DEEPEST:
        return ""
    if isinstance(document, list):
        return "; ".join(_message(item, depth + 1) for item in document[:20])
    if not isinstance(document, dict):
        return json.dumps(document)
    said = [document[key] for key in _MESSAGE_KEYS if document.get(key) not in (None, "", True)]
    if not said:
        plain = {k: v for k, v in document.items() if not isinstance(v, dict | list)}
        return json.dumps(plain, ensure_ascii=False)
    parts: list[object] = said[:1]
    if isinstance(said[0], str):  # it may be only a title, with the sentence beside it
        parts = [part for part in said if isinstance(part, str)]
    place = document.get("loc")
    if isinstance(place, list):
        parts.insert(0, ".".join(str(step) for step in place if isinstance(step, str | int)))
    if upstream := _upstream(document):
        parts.append(upstream)
    return ": ".join(dict.fromkeys(_message(part, depth + 1) for part in parts))


def _codes(document: object, depth: int = 0) -> Iterator[str | int]:
    """The machine-readable names in an error, outermost first."""
    if depth > _DEEPEST:
        return
    if isinstance(document, list):
        for item in document[:20]:
            yield from _codes(item, depth + 1)
    elif isinstance(document, dict):
        for key in (*_CODE_KEYS, "status_code", "http_status_code"):
            if isinstance(code := document.get(key), str | int):
                code = code[:200] if isinstance(code, str) else code
                yield int(code) if re.fullmatch(r"[45][0-9][0-9]", str(code)) else code
        for key in (*_MESSAGE_KEYS, "details", "violations"):
            yield from _codes(document.get(key), depth + 1)
        yield from _codes(_upstream(document), depth + 1)


def _status_in(codes: list[str | int]) -> int:
    stated = (code for code in codes if isinstance(code, int) and 400 <= code < 600)
    meant = (status for name, status in _STATUS_BY_CODE if name.search(" ".join(map(str, codes))))
    return next(stated, None) or next(meant, 500)


def _is_spent(message: str, codes: str) -> bool:
    # A gateway may pass on the provider's error as text, with the codes inside it.
    said = f"{codes} {message}"
    if _SPENT_CODE.search(said):
        return True
    if _PASSING.search(said):
        return False
    if _SPENT_WORDS.search(message):
        return True
    return bool(_OVER_QUOTA.search(said)) and not _FROM_GOOGLE.search(said)


def _cause(status: int, message: str, codes: str) -> Cause:
    said = f"{codes} {message}"
    if _OUTSIDE_PLAN.search(said):
        return "plan"
    if status == 402 or _is_spent(message, codes):
        return "spent"
    if status < 400:
        return "redirect"
    if status in (401, 498) or (status in (400, 403) and _BAD_KEY.search(message)):
        return "key"
    if status in (429, 529):
        return "quota"
    if status >= 500 or status in (408, 424, 499) or _FAILED_GENERATION.search(said):
        return "server"
    about_model = _BAD_MODEL.search(said) and not _ABOUT_STOPS.search(message)
    if about_model or (status in (404, 410) and re.search("model|deployment", message, re.I)):
        return "model"
    if status in (404, 405):
        return "route"
    if status != 422 and _OVER_A_LIMIT.search(said):
        return "quota"
    return "refused" if status in (400, 413, 422) else "forbidden"
