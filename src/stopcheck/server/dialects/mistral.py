"""Mistral's chat and fill-in-the-middle routes: OpenAI's shapes, but no unknown key allowed."""

import httpx

from stopcheck.protocols.values import Json
from stopcheck.server.dialects import base, openai
from stopcheck.server.dialects.base import Dialect, Stream
from stopcheck.server.query import Answer, Query, RefusalError, ToolCall

# The keys of the request types in the mistralai SDK, 3.12.0.
_SHARED_KEYS = {
    *("model", "temperature", "top_p", "max_tokens", "min_tokens", "stream", "stop"),
    *("random_seed", "metadata", "prompt_cache_key"),
}
FIM_KEYS = {*_SHARED_KEYS, "prompt", "suffix"}
CHAT_KEYS = {
    *_SHARED_KEYS,
    *("messages", "response_format", "tools", "tool_choice", "parallel_tool_calls", "n"),
    *("presence_penalty", "frequency_penalty", "repetition_penalty", "top_k", "prediction"),
    *("logprobs", "top_logprobs", "prompt_logprobs", "top_prompt_logprobs", "reasoning_effort"),
    *("prompt_mode", "guardrails", "service_tier", "watermarking", "safe_prompt"),
}
# Mistral's guide names this key though its schema does not, so no caller is blamed for it.
_DISPUTED = {"stream_options"}
# The second is Vertex AI's.
_CHAT_PATH = "(/chat/completions|/mistralai/models/[^/]+:(raw|streamRaw)Predict)"


def _thinking(text: str) -> Json:
    return {"type": "thinking", "thinking": [{"type": "text", "text": text}]}


def _calls(call: ToolCall) -> list[Json]:
    sent = openai.tool_call(call)
    return [{"id": sent["id"], "function": sent["function"], "index": 0}]


def _whole(query: Query, first: Answer) -> Json:
    choices = []
    for index, answer in enumerate(first.choices):
        text = query.prefill + answer.text  # Mistral's reply begins with the prefix
        chunks = [_thinking(answer.thinking), {"type": "text", "text": text}]
        message = {
            "role": "assistant",
            "tool_calls": _calls(answer.call) if answer.call else None,
            "content": chunks if answer.reasoning else text,
        }
        choices.append({"index": index, "finish_reason": openai.reason(answer), "message": message})
    return openai.envelope(query, "chat.completion", choices, usage=openai.usage(query, first))


def _stream(query: Query, first: Answer) -> Stream:
    chunks = []
    for index, answer in enumerate(first.choices):
        deltas: list[Json] = [{"role": "assistant", "content": ""}]
        deltas += [{"content": [_thinking(delta)]} for delta in answer.reasoning]
        deltas += [{"content": delta} for delta in (query.prefill, *answer.deltas) if delta]
        if answer.call:
            deltas.append({"tool_calls": _calls(answer.call)})
        elif not answer.deltas or (answer.finish == "end_of_turn" and not answer.text_with_finish):
            deltas.append({"content": ""})
        # The last text shares its chunk with the finish reason.
        entries: list[Json] = [
            {"index": index, "delta": delta, "finish_reason": None} for delta in deltas
        ]
        entries[-1]["finish_reason"] = openai.reason(answer)
        chunks += [openai.envelope(query, "chat.completion.chunk", [entry]) for entry in entries]
    chunks[-1]["usage"] = openai.usage(query, first)
    return base.sse(chunks, done=True)


def _error(refusal: RefusalError) -> httpx.Response:
    if refusal.place:
        detail = {"type": refusal.kind, "loc": ["body", *refusal.place], "msg": refusal.message}
        return base.json_response(422, {"detail": [detail]})
    error = {"message": str(refusal), "type": "invalid_request_error", "param": None, "code": None}
    return base.json_response(refusal.status, {"object": "error", **error})


_read_chat = base.taking_only(CHAT_KEYS | _DISPUTED, openai.read_chat)
_read_fim = base.taking_only(FIM_KEYS | _DISPUTED, openai.read_completion)
CHAT = Dialect("mistral", _CHAT_PATH, _read_chat, _whole, _stream, _error)
FIM = Dialect("mistral-fim", "/fim/completions", _read_fim, _whole, _stream, _error)
