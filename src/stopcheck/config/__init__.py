"""Providers, and the user's folder."""
