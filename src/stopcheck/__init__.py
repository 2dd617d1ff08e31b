"""A conformance harness for stop sequences.

The public face is the `stopcheck` command, `stopcheck.pytest_plugin` and `stopcheck.client`.
Every other module is internal.
"""

__version__ = "0.4.0"
