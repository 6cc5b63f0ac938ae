"""A seat at a real server, over HTTP, as its browser would use it."""

import queue
import re
import socket
import threading
from contextlib import suppress
from uuid import uuid4

import httpx


class Wire:
    def __init__(self, url, link=None, *, like=None, typed=None, **options):
        self.http = httpx.Client(
            base_url=url, trust_env=False, timeout=60, **{"verify": False} | options
        )
        if like:
            self.path = like.path
            self.http.cookies.update(dict(like.http.cookies))
        else:
            self.http.get(link).raise_for_status()
            sent = {"X-CSRFToken": self.http.cookies["haint_csrf"], "Origin": url}
            seated = self.http.post(link, data=typed, headers=sent, follow_redirects=True)
            self.path = seated.raise_for_status().url.path
        self.http.headers["X-CSRFToken"] = self.http.cookies["haint_csrf"]
        self.http.headers["Origin"] = url

    def read(self, path=""):
        return self.http.get(self.path + path).raise_for_status().text

    def tap(self, move, key=None, **inputs):
        return self.http.post(
            f"{self.path}moves/{move}", data={"_key": key or uuid4().hex, **inputs}
        )

    def own_character(self):
        return re.search(r"/edit/(character-\w+)", self.read("sheet"))[1]

    def listen(self):
        return Stream(self)


class Stream:
    def __init__(self, wire):
        self.lines = queue.Queue()
        request = wire.http.build_request("GET", f"{wire.path}stream/")
        self.response = wire.http.send(request, stream=True)
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        while self.lines.get(timeout=45):  # The first message draws the whole screen.
            pass
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            self.response.extensions["network_stream"].get_extra_info("socket").shutdown(
                socket.SHUT_RDWR
            )

    def until(self, text):
        """All that arrives up to the line with this text, or with None up to the end."""
        heard = []
        while (line := self.lines.get(timeout=45)) is not None:
            heard.append(line)
            if text and text in line:
                return "\n".join(heard)
        assert text is None, f"the stream ended before {text}"
        return "\n".join(heard)

    def _read(self):
        with suppress(httpx.HTTPError, OSError):
            for line in self.response.iter_lines():
                self.lines.put(line)
        self.lines.put(None)
