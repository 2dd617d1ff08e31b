"""The server's side of each protocol. A dialect reads a request and writes a reply."""

import re
from collections.abc import Iterable

from stopcheck.server.dialects import (
    anthropic,
    bedrock,
    cohere,
    gemini,
    llama_cpp,
    mistral,
    ollama,
    openai,
    responses,
)
from stopcheck.server.dialects.base import Dialect

_PROVIDERS = (
    (openai.CHAT, openai.COMPLETIONS, responses.RESPONSES),
    (mistral.CHAT, mistral.FIM),
    (cohere.V1, cohere.V2),
    (anthropic.MESSAGES,),
    (gemini.GENERATE,),
    (bedrock.CONVERSE,),
    (ollama.CHAT, ollama.GENERATE),
    (llama_cpp.COMPLETION,),
)
# For each protocol, the routes of its provider, as that provider speaks them.
ROUTES: dict[str, tuple[Dialect, ...]] = {
    dialect.name: routes for routes in _PROVIDERS for dialect in routes
}
DIALECTS = {dialect.name: dialect for routes in _PROVIDERS for dialect in routes}
# On one port, the first that fits a path answers it.
ALL_AT_ONCE = (
    openai.COMPATIBLE_CHAT,
    openai.COMPATIBLE_COMPLETIONS,
    *DIALECTS.values(),
)


def at_path(path: str, dialects: Iterable[Dialect] = ALL_AT_ONCE) -> Dialect | None:
    """Only a path's end counts, since clouds and gateways put their own words before it."""
    return next((d for d in dialects if re.search(f"{d.path}$", path)), None)
