"""What the words of a report mean. The sentences are in terms.toml."""

import tomllib
from pathlib import Path

_TEXTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
GLOSSARY: dict[str, dict[str, str]] = _TEXTS["terms"]
ANSWERS: dict[str, dict[str, str]] = _TEXTS["answers"]  # by question
TOPICS: dict[str, str] = _TEXTS["topics"]
VERDICTS = GLOSSARY["Verdicts"]
WAYS = GLOSSARY["How the model's text is known"]
SOURCES = GLOSSARY["Where an answer comes from"]
