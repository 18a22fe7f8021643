"""A local stand-in for the makers' servers, which can misbehave as real ones do."""

import hashlib
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from voicegame.speech.models.catalog import File, Model


class ModelServer(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files: dict[str, bytes] = {}
        self.requests: list[tuple[str, int]] = []  # each file asked for, and from which byte
        self.honours_ranges = True
        self.cut_after: int | None = None  # bytes of each answer
        self.breaks_down = False  # after a cut answer, all others are empty
        self.errors: list[int] = []  # the statuses of the next answers
        self.headers_seen: set[str] = set()
        self.stall_after: int | None = None  # bytes of each answer, until go_on is set
        self.go_on = threading.Event()

    def offer(self, name: str, kind: str, files: dict[str, bytes]) -> Model:
        self.files |= files
        listed = tuple(File(file, len(data), hashlib.sha256(data).hexdigest()) for file, data in files.items())
        return Model(name, kind, "MIT", self.url, listed, ("en",))

    def handle_error(self, request, client_address) -> None:
        """Clients are killed on purpose."""


class _Handler(BaseHTTPRequestHandler):
    server: ModelServer

    def do_HEAD(self) -> None:
        self.server.headers_seen.update(map(str.lower, self.headers))
        self.send_response(200)
        self.end_headers()

    def do_GET(self) -> None:
        self.server.headers_seen.update(map(str.lower, self.headers))
        name = self.path.rpartition("/")[2]
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").removesuffix("-"))
        self.server.requests.append((name, start))
        if self.server.errors or name not in self.server.files:
            self.send_error(self.server.errors.pop(0) if self.server.errors else 404)
            return
        partial = start and self.server.honours_ranges
        body = self.server.files[name][start if partial else 0 :]
        self.send_response(206 if partial else 200)
        self.send_header("Content-Length", str(len(body)))
        if partial:
            self.send_header("Content-Range", f"bytes {start}-{start + len(body) - 1}/{start + len(body)}")
        self.end_headers()
        if self.server.breaks_down and len(body) > self.server.cut_after:
            body, self.server.cut_after = body[: self.server.cut_after], 0
        else:
            body = body[: self.server.cut_after]
        stall = self.server.stall_after
        self.wfile.write(body[:stall])
        if stall is not None and stall < len(body):
            self.server.go_on.wait()
            self.wfile.write(body[stall:])

    def log_message(self, *_) -> None:
        pass


def zipped(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, data in files.items():
            writer.writestr(name, data)
    return archive.getvalue()
