"""A local stand-in for the makers' servers, which can misbehave as real ones do."""

import hashlib
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from voicegame.speech.models.catalog import File, Kind, Model


class ModelServer(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files: dict[str, bytes] = {}
        self.requests: list[tuple[str, int]] = []  # each file asked for, and from which byte
        self.honours_ranges = True
        self.cut_after: int | None = None  # bytes of each answer
        self.stall_after: int | None = None  # bytes of each answer, until go_on is set
        self.go_on = threading.Event()

    def offer(self, name: str, kind: Kind, files: dict[str, bytes]) -> Model:
        self.files |= files
        listed = tuple(File(file, len(data), hashlib.sha256(data).hexdigest()) for file, data in files.items())
        return Model(name, kind, "MIT", self.url, listed, ("en",))

    def handle_error(self, request, client_address) -> None:
        """Clients are killed on purpose."""


class _Handler(BaseHTTPRequestHandler):
    server: ModelServer

    def do_GET(self) -> None:
        name = self.path.rpartition("/")[2]
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").removesuffix("-"))
        self.server.requests.append((name, start))
        if name not in self.server.files:
            self.send_error(404)
            return
        partial = start and self.server.honours_ranges
        body = self.server.files[name][start if partial else 0 :]
        self.send_response(206 if partial else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        body, stall = body[: self.server.cut_after], self.server.stall_after
        self.wfile.write(body[:stall])
        if stall is not None and stall < len(body):
            self.server.go_on.wait()
            self.wfile.write(body[stall:])

    def log_message(self, *_) -> None:
        pass


def zipped(files: dict[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", compression) as writer:
        for name, data in files.items():
            writer.writestr(name, data)
    return archive.getvalue()
