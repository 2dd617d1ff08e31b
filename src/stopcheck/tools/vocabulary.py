"""Moved to stopcheck.scripted.tokenizer."""

from stopcheck.scripted.tokenizer import load

__all__ = ["load"]
