"""Fetching and starting engines, layers and adapters, and stopping them."""
