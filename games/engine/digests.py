"""A short stand-in for some text, to make an id from or to tell whether the text has changed."""

from hashlib import blake2s


def digest(*parts: str) -> str:
    return blake2s("\n".join(parts).encode(), digest_size=7).hexdigest()
