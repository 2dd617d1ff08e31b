"""Files, YAML, visible text and redaction. Nothing here knows of stop sequences."""
