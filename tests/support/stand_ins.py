"""Stand-ins on loopback: for Discord, and for a tunnel that holds back each answer."""

import json
import re
import threading
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "s3cret-T0ken_of_the_channel"
WEBHOOK = f"https://discord.com/api/webhooks/123456789/{TOKEN}"
HANG = "hang"


class StandIn:
    def __enter__(self):
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                with suppress(OSError, HTTPException):
                    status, headers, reply = stand_in.answer(self, body)
                    self.send_response(status)
                    for name, value in [*headers, ("Content-Length", len(reply))]:
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(reply)

            do_GET = do_POST  # noqa: N815

            def log_message(self, *_):
                pass

        self.closing = threading.Event()
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self.server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.server.shutdown()
        self.server.server_close()


class Discord(StandIn):
    """Gives each of `answers` in turn, a status with any headers or HANG, and then takes posts."""

    def __init__(self):
        self.answers, self.paths, self.posts, self.pictures = [], [], [], []

    @property
    def texts(self):
        return [post["content"] for post in self.posts]

    def answer(self, request, body):
        self.paths.append(request.path)
        status, *headers = self.answers.pop(0) if self.answers else [200]
        if status == HANG:
            self.closing.wait(60)
            raise OSError
        if b'name="files[0]"' in body:
            self.pictures.append(body)
            body = re.search(rb'name="payload_json"\r\n\r\n(.+)\r', body)[1]
        post = json.loads(body)
        if len(post["content"]) > 2000:
            status = 400
        if status == 200:
            self.posts.append(post)
        return status, headers, b"{}"

    def receives(self, text):
        deadline = time.monotonic() + 30
        while not any(text in one for one in self.texts):
            assert time.monotonic() < deadline, self.texts
            time.sleep(0.05)


class BufferingProxy(StandIn):
    """Passes nothing on, not even the headers, until the server at `to` has finished."""

    to = None

    def answer(self, request, body):
        connection = HTTPConnection("127.0.0.1", self.to, timeout=60)
        headers = {**request.headers, "X-Forwarded-For": "203.0.113.9"}
        connection.request(request.command, request.path, body, headers)
        with connection.getresponse() as response:
            own = {"transfer-encoding", "content-length", "connection", "date"}
            kept = [pair for pair in response.getheaders() if pair[0].lower() not in own]
            return response.status, kept, response.read()
