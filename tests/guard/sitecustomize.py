"""Refuses every address but loopback, in the test process and in each Python that it starts."""

import ipaddress
import sys


class NotLoopbackError(RuntimeError):
    pass


def _check(host):
    host = host.decode() if isinstance(host, bytes) else host
    try:
        allowed = host in (None, "", "localhost") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        allowed = False
    if not allowed:
        raise NotLoopbackError(f"the tests may reach only loopback, not {host}")


def _watch(event, args):
    if event in ("socket.connect", "socket.sendto") and isinstance(args[1], tuple):
        _check(args[1][0])
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        _check(args[0])


sys.addaudithook(_watch)
