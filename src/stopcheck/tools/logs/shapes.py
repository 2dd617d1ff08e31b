"""Which protocol a reply is in, where a log has no URL to tell by."""

from stopcheck.protocols import PROTOCOLS
from stopcheck.protocols.base import Protocol


def protocol_of(document: object) -> Protocol | None:
    """For a whole reply, or for the first chunk of a stream."""
    return PROTOCOLS.get(_name(document))


def _name(document: object) -> str:
    match document:
        case {"choices": [{"finish_reason": "model_length"}, *_]}:
            return "mistral"
        case {"choices": [{"message": dict()} | {"delta": dict()}, *_]}:
            return "openai-chat"
        case {"choices": [{"text": str()}, *_]}:
            return "openai-completions"
        case {"object": "chat.completion" | "chat.completion.chunk"}:
            return "openai-chat"
        case {"object": "response", "output": list()} | {"type": "response.created"}:
            return "openai-responses"
        case {"candidates": [{"content": dict()} | {"finishReason": _}, *_]}:
            return "gemini"
        case {"output": {"message": dict()}}:
            return "bedrock"
        case {"content": list(), "stop_reason": _} | {"type": "message_start"}:
            return "anthropic"
        case {"done": bool(), "message": dict()}:
            return "ollama"
        case {"done": bool(), "response": str()}:
            return "ollama-generate"
        case {"content": str(), "stop": bool()}:
            return "llama-cpp"
        case {"message": dict(), "finish_reason": str(reason)} if reason.isupper():
            return "cohere-v2"
        case {"type": "message-start"}:
            return "cohere-v2"
        case {"text": str(), "generation_id": _} | {"event_type": "stream-start"}:
            return "cohere-v1"
    return ""


def is_chunk(document: object) -> bool:
    match document:
        case {"choices": [{"message": dict()}, *_]}:
            return False
        case {"choices": [{"delta": dict()}, *_]} | {"object": "chat.completion.chunk"}:
            return True
        case {"done": False} | {"stop": False} | {"type": "message_start" | "message-start"}:
            return True
    return False
