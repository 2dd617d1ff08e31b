"""Undoing a Content-Encoding, up to a size. httpx would inflate a bomb in full."""

import io


def inflated(content: bytes, encoding: str, most: int) -> bytes:
    """At most `most` bytes. Raises ValueError if `content` is not what `encoding` says."""
    import urllib3  # it is slow to load, and stopcheck asks for replies that are not compressed

    headers = {"content-encoding": encoding}
    try:
        reader = urllib3.HTTPResponse(io.BytesIO(content), headers, preload_content=False)
        return reader.read(most, decode_content=True)
    except urllib3.exceptions.HTTPError as error:
        raise ValueError("the body is not compressed as its Content-Encoding says") from error
