"""The variables of a layer. It may ignore the address that it is given, and call the real host."""

import os

from stopcheck.config.providers import Provider
from stopcheck.transport import credentials

_KEYS = (
    *("OPENAI_API_KEY", "AZURE_OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
    *("CO_API_KEY", "COHERE_API_KEY", "MISTRAL_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"),
    *("GROQ_API_KEY", "TOGETHER_API_KEY", "OPENROUTER_API_KEY", "GOOGLE_ACCESS_TOKEN"),
    *("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_BEARER_TOKEN_BEDROCK"),
)
_ADDRESSES = (
    *("AZURE_OPENAI_ENDPOINT", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_URL", "CO_API_URL"),
    *("COHERE_BASE_URL", "MISTRAL_ENDPOINT", "GOOGLE_GEMINI_BASE_URL", "GROQ_BASE_URL"),
    *("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "OLLAMA_HOST"),
)
_ADDRESSES_WITH_VERSION = (
    *("OPENAI_BASE_URL", "OPENAI_API_BASE", "MISTRAL_BASE_URL", "MISTRAL_API_BASE"),
    *("TOGETHER_BASE_URL", "OPENROUTER_API_BASE"),
)


def of_layer(provider: Provider, upstream: str) -> dict[str, str]:
    """A gateway keeps the variables of the key with which stopcheck calls it."""
    keys = {*_KEYS, *(name for name in os.environ if name.endswith("_API_KEY"))}
    return {
        **dict.fromkeys(keys.difference(credentials.variables(provider)), "unused"),
        **dict.fromkeys(_ADDRESSES, upstream),
        **dict.fromkeys(_ADDRESSES_WITH_VERSION, f"{upstream}/v1"),
    }
