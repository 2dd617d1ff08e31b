"""The server's side of each protocol, as little of it as the tests need."""

import json
from dataclasses import dataclass
from types import SimpleNamespace

ROUTES = {
    "/fim/completions": "mistral-fim",
    "/chat/completions": "openai-chat",
    "/completions": "openai-completions",
    "/v1/chat": "cohere-v1",
    "/v2/chat": "cohere-v2",
    "/v1/messages": "anthropic",
    "enerateContent": "gemini",
    "/api/chat": "ollama",
}
ENDINGS = ("stop_sequence", "end_of_turn", "length", "tool_call")
REASONS = {
    "cohere-v1": ("STOP_SEQUENCE", "COMPLETE", "MAX_TOKENS", "COMPLETE"),
    "cohere-v2": ("STOP_SEQUENCE", "COMPLETE", "MAX_TOKENS", "TOOL_CALL"),
    "anthropic": ("stop_sequence", "end_turn", "max_tokens", "tool_use"),
    "gemini": ("STOP", "STOP", "MAX_TOKENS", "STOP"),
    "ollama": ("stop", "stop", "length", "stop"),
}


@dataclass
class Choice:
    deltas: list
    finish: str | None
    tokens: int
    matched: str | None = None
    named_in_openai: bool = True
    reasoning: str = ""
    arguments: str | None = None
    logprobs: int = 0

    @property
    def text(self):
        return "".join(self.deltas)

    def reason(self, protocol):
        reasons = REASONS.get(protocol, ("stop", "stop", "length", "tool_calls"))
        return dict(zip(ENDINGS, reasons, strict=True)).get(self.finish, self.finish)

    def parsed_arguments(self):
        try:
            return json.loads(self.arguments)
        except ValueError:
            return {}


def read_request(request):
    path, body = request.url.path, json.loads(request.content)
    flat = body | body.get("options", {}) | body.get("generationConfig", {})

    def first(*names):
        return next((flat[name] for name in names if name in flat), None)

    messages = first("messages", "contents")
    return SimpleNamespace(
        protocol=next(name for route, name in ROUTES.items() if path.endswith(route)),
        prompt=first("prompt", "message")
        or messages[-1].get("content")
        or messages[-1]["parts"][0]["text"],
        stop=first("stop", "stop_sequences", "stopSequences"),
        limit=first("max_tokens", "max_completion_tokens", "num_predict", "maxOutputTokens"),
        stream=body.get("stream") or "stream" in path,
        choices=body.get("n", 1),
        logprobs=body.get("logprobs"),
        tools="tools" in body,
        json=first("response_format", "format", "responseMimeType"),
        options=body,
    )


def _sse(*documents):
    return [f"data: {json.dumps(d, ensure_ascii=False)}\n\n" for d in documents]


def _lines(*documents):
    return [json.dumps(document, ensure_ascii=False) + "\n" for document in documents]


def _calls(c):
    return [] if c.arguments is None else [{"index": 0, "function": {"arguments": c.arguments}}]


def _openai_end(protocol, index, c):
    return {
        "index": index,
        "finish_reason": c.reason(protocol),
        "logprobs": {"content": [{}] * c.logprobs},
        "stop_reason": c.matched if c.named_in_openai else None,
    }


def _openai_text(protocol, key, text, **more):
    return {"text": text} if protocol == "openai-completions" else {key: {"content": text, **more}}


def _gemini(c, text, last):
    parts = [{"text": text}]
    if last and c.arguments is not None:
        parts.append({"functionCall": {"args": c.parsed_arguments()}})
    end = {"finishReason": c.reason("gemini")} if last else {}
    candidate = {"content": {"parts": parts}, **end}
    return {"candidates": [candidate], "usageMetadata": {"candidatesTokenCount": c.tokens}}


def _ollama(c, text, last):
    end = {"done_reason": c.reason("ollama"), "eval_count": c.tokens} if last else {}
    extras = {"thinking": c.reasoning, "tool_calls": _calls(c)} if last else {}
    return {"message": {"content": text, **extras}, "done": last, **end}


def _cohere_usage(c):
    return {"tokens": {"output_tokens": c.tokens}, "billed_units": {"output_tokens": c.tokens}}


def whole(protocol, choices):
    c = choices[0]
    called = c.arguments is not None
    match protocol:
        case "cohere-v1":
            calls = [{"parameters": c.parsed_arguments()}] if called else []
            end = {"finish_reason": c.reason(protocol), "meta": _cohere_usage(c)}
            return {"text": c.text, "tool_calls": calls, **end}
        case "cohere-v2":
            content = [{"thinking": c.reasoning}, {"text": c.text}]
            message = {"content": content, "tool_calls": _calls(c)}
            return {
                "message": message,
                "finish_reason": c.reason(protocol),
                "usage": _cohere_usage(c),
            }
        case "anthropic":
            calls = [{"type": "tool_use", "input": c.parsed_arguments()}] if called else []
            return {
                "content": [{"thinking": c.reasoning}, {"text": c.text}, *calls],
                "stop_reason": c.reason(protocol),
                "stop_sequence": c.matched,
                "usage": {"output_tokens": c.tokens},
            }
        case "gemini":
            return _gemini(c, c.text, True)
        case "ollama":
            return _ollama(c, c.text, True)
    return {
        "id": "simulated",
        "choices": [
            _openai_end(protocol, n, c)
            | _openai_text(protocol, "message", c.text, reasoning=c.reasoning, tool_calls=_calls(c))
            for n, c in enumerate(choices)
        ],
        "usage": {"completion_tokens": c.tokens},
    }


def events(protocol, choices):
    c = choices[0]
    match protocol:
        case "cohere-v1":
            response = whole(protocol, choices)
            return _lines(
                *({"event_type": "text-generation", "text": delta} for delta in c.deltas),
                {"event_type": "tool-calls-generation", "tool_calls": response["tool_calls"]},
                {
                    "event_type": "stream-end",
                    "finish_reason": c.reason(protocol),
                    "response": response,
                },
            )
        case "cohere-v2":
            blocks = [{"thinking": c.reasoning}, *({"text": delta} for delta in c.deltas)]
            end = {"finish_reason": c.reason(protocol), "usage": _cohere_usage(c)}
            return [
                *_sse(
                    *(
                        {"type": "content-delta", "delta": {"message": {"content": b}}}
                        for b in blocks
                    ),
                    *(
                        {"type": "tool-call-delta", "delta": {"message": {"tool_calls": k}}}
                        for k in _calls(c)
                    ),
                    {"type": "message-end", "delta": end},
                ),
                "data: [DONE]\n\n",
            ]
        case "anthropic":
            deltas = [{"thinking": c.reasoning}, *({"text": delta} for delta in c.deltas)]
            deltas += [{"type": "input_json_delta", "partial_json": c.arguments} for _ in _calls(c)]
            end = {"stop_reason": c.reason(protocol), "stop_sequence": c.matched}
            return _sse(
                *({"type": "content_block_delta", "delta": delta} for delta in deltas),
                {"type": "message_delta", "delta": end, "usage": {"output_tokens": c.tokens}},
                {"type": "message_stop"},
            )
        case "gemini":
            return _sse(*(_gemini(c, delta, False) for delta in c.deltas), _gemini(c, "", True))
        case "ollama":
            return _lines(*(_ollama(c, delta, False) for delta in c.deltas), _ollama(c, "", True))
    chunks = []
    for n, c in enumerate(choices):
        opening = _openai_text(protocol, "delta", "", reasoning=c.reasoning, tool_calls=_calls(c))
        entries = [opening, *(_openai_text(protocol, "delta", delta) for delta in c.deltas)]
        chunks += [{"id": "simulated", "choices": [{"index": n, **entry}]} for entry in entries]
        usage = {"completion_tokens": c.tokens}
        chunks.append({"choices": [_openai_end(protocol, n, c)], "usage": usage})
    return [*_sse(*chunks), "data: [DONE]\n\n"]
