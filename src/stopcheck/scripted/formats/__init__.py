"""A real model's format: its chat template, its markers and its end tokens."""
