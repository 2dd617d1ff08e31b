"""What the other commands do: audit, fuzz, lint and init."""
