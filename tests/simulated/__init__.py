"""Backends that exist only to test stopcheck. Nothing from them is ever shown as measured."""
