"""From evidence to verdicts. Everything here is pure, and knows no backend by name."""
