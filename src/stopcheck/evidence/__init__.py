"""Exchanges with a backend, and the cassettes that keep them."""
