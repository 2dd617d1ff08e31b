"""The one policy on what is a secret: by its name, or by its look, at any depth."""

import os
import re
from collections.abc import Iterator, Sequence

VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}")
DEEPEST = 64  # levels of JSON that are searched

# Short words count only whole, because max_tokens and --tokenizer-mode are everyday names.
_SECRET_NAME = re.compile(
    r"secret|passw|passphrase|credential|authoriz|cookie|webhook"
    r"|(api|access|auth|private|master|session)(key|token)"
    r"|(^|_)(keys?|token|pass|pwd|auth|bearer|jwt|sig|signature|hft)($|_)"
)
_ABOUT_A_MODELS_TOKENS = re.compile(
    r"(^|_)(bos|eos|pad|unk|stop|special|per|max)_token|token_(ids|budget|limit)"
)
# Keys that are known by their makers' prefixes, and the login in a URL. These show in any text.
KEY_SHAPE = re.compile(
    r"(?:\b|(?<=\\[nrt]))(?:[sp]k-|gsk_|hf_|xai-|csk-|tgp_|nvapi-|xox[bp]-|gh[opsu]_|github_pat_"
    r"|AIza|AKIA|ASIA|ABSK|ya29\.|eyJ|Bearer )[\w.+/=-]{16,}|\barn(?::|%3A)aws[\w%:.-]+"
    r'|(?<=://)[^/\s@"${]+(?=@)'
)
# Masking a harmless setting costs little, so these looser shapes count there, and not in a reply.
_SUSPECT_SETTING = re.compile(
    r"\b(sk|pk|hf|gsk)[-_][\w-]{8}|(^|: ?)(bearer|basic) \S|://\S*\?\S*="
    r"|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{20}",
    re.I,
)
_NO_SECRET = re.compile(r"|[01]|true|false|on|off|yes|no|none|unused|empty|os\.environ/\w+", re.I)
# A name with its value, as JSON, YAML, TOML and a shell write them.
_PAIR = re.compile(r"""([\w-]+)["']?[ \t]*[=:](?=[ \t]*("[^"\n]*"|'[^'\n]*'|[^\s,{}\[\]$]*))""")


def names_a_secret(name: str) -> bool:
    words = re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", "_", name).lower()
    return bool(_SECRET_NAME.search(words)) and not _ABOUT_A_MODELS_TOKENS.search(words)


def is_secret(name: str, value: str) -> bool:
    """Of a setting: a flag, a variable, or a field of a request."""
    literal = VARIABLE.sub("", value).strip()
    if _NO_SECRET.fullmatch(literal):
        return False
    if names_a_secret(name) or any(secrets_in_text(literal)):
        return True
    return _SUSPECT_SETTING.search(literal) is not None and not os.path.exists(value)


def masked(name: str, value: str) -> str:
    """A variable in place of a secret, so that a command may be stored and run again."""
    variable = re.sub(r"\W+", "_", name, flags=re.ASCII).lstrip("_0123456789").upper()
    return f"${{{variable or 'SECRET'}}}" if is_secret(name, value) else value


def secrets_in_text(text: str) -> Iterator[str]:
    """In a configuration file of any format."""
    for found in KEY_SHAPE.findall(text):
        yield from (found, found.rpartition(":")[2])  # of a login, the password alone too
    for name, value in _PAIR.findall(text):
        if names_a_secret(name) and is_secret(name, bare := value.strip("\"'")):
            yield bare


def secrets_in_environment() -> list[str]:
    """Whatever stopcheck starts inherits them. PWD and SSH_AUTH_SOCK only name a path."""
    named = (value.strip() for name, value in os.environ.items() if names_a_secret(name))
    return [value for value in named if not os.path.exists(value)]


def arguments(words: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    """Each word as the part that names a flag, the flag that it belongs to, and its value."""
    flag = ""
    for word in words:
        if word.startswith("-"):
            flag, equals, value = word.partition("=")
            yield flag + equals, flag, value
        else:
            yield "", flag, word


def masked_arguments(words: Sequence[str]) -> list[str]:
    return [start + masked(name, value) for start, name, value in arguments(words)]


def secrets_in_command(words: Sequence[str], env: dict[str, str]) -> Iterator[str]:
    flags = [(name, value) for _, name, value in arguments(words)]
    for name, value in [*flags, *env.items()]:
        if is_secret(name, value):
            yield from (value, *secrets_in_text(value))
        yield from (os.environ.get(variable, "") for variable in VARIABLE.findall(value))


def name_within(outer: str, key: str) -> str:
    """The name by which the value under `key` is judged.

    All that lies under a secret's name is secret. Under a JSON schema's `properties`, a key only
    describes a field, so its name does not count.
    """
    return outer if outer == "properties" or names_a_secret(outer) else key


def texts_in(value: object, name: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    """Each string in some JSON, with the name that it goes by."""
    if isinstance(value, str):
        yield name, value
    elif isinstance(value, dict) and depth < DEEPEST:
        for key, item in value.items():
            yield from texts_in(item, name_within(name, key), depth + 1)
    elif isinstance(value, list) and depth < DEEPEST:
        for item in value:
            yield from texts_in(item, name, depth + 1)
