"""Wire protocols. Each builds a request and reads a reply, and does no I/O and no judging."""

from stopcheck.protocols import (
    anthropic,
    bedrock,
    cohere,
    gemini,
    llama_cpp,
    mistral,
    ollama,
    openai,
    responses,
    stdio,
)
from stopcheck.protocols.base import Protocol

PROTOCOLS: dict[str, Protocol] = {
    protocol.name: protocol
    for protocol in (
        openai.CHAT,
        openai.COMPLETIONS,
        responses.RESPONSES,
        ollama.CHAT,
        ollama.GENERATE,
        llama_cpp.COMPLETION,
        cohere.V1,
        cohere.V2,
        mistral.CHAT,
        mistral.FIM,
        anthropic.MESSAGES,
        gemini.GENERATE,
        bedrock.CONVERSE,
        stdio.LINES,
    )
}


def over_http(name: str) -> bool:
    """For a name that has not been checked, as in a results file. An unknown one counts as HTTP."""
    return name not in PROTOCOLS or PROTOCOLS[name].over_http
