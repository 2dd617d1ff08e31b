"""Judging traffic that someone else recorded, without a control."""
