"""The variables of a launched program: no key but its own, and for a layer no real host."""

import os
from collections.abc import Collection, Iterable

from stopcheck.base.secrets import VARIABLE
from stopcheck.config.providers import Provider

_DUMMY = "unused"
# The makers' SDKs read these by themselves.
_KEYS = (
    *("OPENAI_API_KEY", "AZURE_OPENAI_API_KEY", "AZURE_AI_API_KEY"),
    *("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
    *("CO_API_KEY", "COHERE_API_KEY", "MISTRAL_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"),
    *("GROQ_API_KEY", "TOGETHER_API_KEY", "OPENROUTER_API_KEY", "GOOGLE_ACCESS_TOKEN"),
    *("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_BEARER_TOKEN_BEDROCK"),
    "AWS_SESSION_TOKEN",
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
# The nightly workflow sets these. The first holds other keys.
_WORKFLOW_SECRETS = ("STOPCHECK_KEYS", "STOPCHECK_WEBHOOK", "STOPCHECK_HEARTBEAT")
# A URL or a header may read these, but they are no keys, and programs need them.
_SETTINGS = (
    *("PATH", "HOME", "USER", "LANG", "TMPDIR"),
    *("AWS_REGION", "GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION"),
    *("AZURE_OPENAI_ENDPOINT", "AZURE_AI_ENDPOINT"),
)


def keys_of(providers: Iterable[Provider]) -> frozenset[str]:
    """The variables with which stopcheck calls these providers."""
    names: set[str] = set()
    for provider in providers:
        names.update(filter(None, (provider.key_env, provider.other_key_env)))
        for text in (provider.url, *provider.headers.values()):
            names.update(VARIABLE.findall(text))
    return frozenset(names.difference(_SETTINGS))


def without_keys(named: Collection[str]) -> dict[str, str]:
    """Our own environment, less the `named` keys and those that are known by their names."""
    return _without({*named, *_KEYS, *(name for name in os.environ if name.endswith("_API_KEY"))})


def _without(names: Collection[str]) -> dict[str, str]:
    withheld = {*names, *_WORKFLOW_SECRETS}
    return {name: value for name, value in os.environ.items() if name not in withheld}


def of_program(provider: Provider, named: Collection[str], upstream: str | None) -> dict[str, str]:
    """Its variables, before its launch's `env` is added. `named` are the keys of every provider."""
    own = keys_of([provider])
    kept = {name: value for name, value in os.environ.items() if name in own}
    if upstream:
        # A library may refuse to start without a key.
        dummies = dict.fromkeys(os.environ, _DUMMY)
        return dummies | without_keys(named) | kept | of_layer(provider, upstream)
    if not (provider.scripted or provider.speaks.over_http or own):
        # This adapter calls a real provider, and leaves it to an SDK to find the key.
        return _without({*named}.difference(_KEYS)) | _read_by_launch(provider)
    return without_keys(named) | kept | _read_by_launch(provider)


def _read_by_launch(provider: Provider) -> dict[str, str]:
    names = VARIABLE.findall(repr(provider.launch))
    return {name: value for name, value in os.environ.items() if name in names}


def of_layer(provider: Provider, upstream: str) -> dict[str, str]:
    """A layer may ignore the address that it is given, and call the real host."""
    own = keys_of([provider])
    return {
        **dict.fromkeys(_ADDRESSES, upstream),
        **dict.fromkeys(_ADDRESSES_WITH_VERSION, f"{upstream}/v1"),
        **{name: _DUMMY for name in _KEYS if name not in own},
    }


def expanded(env: dict[str, str]) -> dict[str, str]:
    """A ${NAME} that is not set stays as written, since the program may know what it means."""
    return {
        name: VARIABLE.sub(lambda match: os.environ.get(match[1], match[0]), value)
        for name, value in env.items()
    }
