"""A model's tokenizer, as far as `lint` needs one."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from stopcheck.errors import FileError, StopcheckError


@dataclass(frozen=True)
class Vocabulary:
    tokens: list[str]  # by id, as the text that each adds to a reply
    encode: Callable[[str], list[int]]

    def split(self, text: str) -> list[str]:
        return [self.tokens[token] for token in self.encode(text)]

    def containing(self, text: str) -> list[str]:
        return sorted({token for token in self.tokens if text in token}, key=lambda t: (len(t), t))


def load(path: Path) -> Vocabulary:
    if not path.is_file():
        raise FileError(path, None, "is not a file. Name a tokenizer.json or a tekken.json.")
    try:
        return _mistral(path) if "tekken" in path.name else _hugging_face(path)
    except ImportError as error:
        raise StopcheckError(
            f"--tokenizer needs the package {error.name}. In the stopcheck repository: "
            "pip install '.[tokenizers]'"
        ) from error
    except Exception as error:  # tokenizers raises nothing narrower
        raise FileError(path, None, f"is not a tokenizer.json or a tekken.json: {error}") from error


def _hugging_face(path: Path) -> Vocabulary:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(path))

    def encode(text: str) -> list[int]:
        return list(tokenizer.encode(text, add_special_tokens=False).ids)

    # A tokenizer may treat the start of a text specially, so everything follows an anchor.
    anchor = encode("7")
    size = len(tokenizer.decode(anchor))
    ids = range(tokenizer.get_vocab_size())
    texts = tokenizer.decode_batch([[*anchor, token] for token in ids], skip_special_tokens=False)

    def encode_within(text: str) -> list[int]:
        joined = encode(f"7{text}")
        return joined[len(anchor) :] if joined[: len(anchor)] == anchor else encode(text)

    return Vocabulary([text[size:] for text in texts], encode_within)


def _mistral(path: Path) -> Vocabulary:
    from mistral_common.tokens.tokenizers.tekken import Tekkenizer

    tokenizer = Tekkenizer.from_file(path)
    return Vocabulary(tokenizer.vocab(), lambda text: tokenizer.encode(text, bos=False, eos=False))
