"""A model hub on 127.0.0.1 with one repository, whose weights stop coming, or come slowly."""

import hashlib
import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

REPOSITORY = "acme/tiny"
_COMMIT = "1" * 40
_PIECE_BYTES = 2048


class Hub(ThreadingHTTPServer):
    """The weights come at 8 KiB a second for `slow_seconds`, and then at once. With 0 they stall."""

    def __init__(self, folder, slow_seconds=0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {path.name: path for path in folder.iterdir() if path.is_file()}
        self.slow_seconds = slow_seconds
        self.is_sending_weights, self.is_closed = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self):
        self.is_closed.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    """The few routes that a download uses."""

    def do_GET(self):
        path, files = unquote(urlsplit(self.path).path), self.server.files
        name = path.rpartition("/")[2]
        if path.startswith(f"/{REPOSITORY}/resolve/") and name in files:
            self._send(files[name].read_bytes(), is_weights=name.endswith(".safetensors"))
        elif path.endswith((f"{REPOSITORY}/tree/main", f"{REPOSITORY}/tree/{_COMMIT}")):
            rows = [
                {"type": "file", "path": name, "size": each.stat().st_size, "oid": _COMMIT}
                for name, each in files.items()
            ]
            self._send(json.dumps(rows).encode())
        elif path.startswith(f"/api/models/{REPOSITORY}") and "/tree/" not in path:
            siblings = [{"rfilename": name} for name in files]
            self._send(json.dumps({"id": REPOSITORY, "sha": _COMMIT, "siblings": siblings}).encode())
        else:
            self._send(b"", status=404)

    do_HEAD = do_GET

    def _send(self, data, status=200, is_weights=False):
        headers = {"X-Repo-Commit": _COMMIT, "ETag": f'"{hashlib.sha1(data).hexdigest()}"'}
        if status == 404:
            headers["X-Error-Code"] = "EntryNotFound"
        elif span := self.headers.get("Range"):  # A client reads a checkpoint's header like this.
            first, _, last = span.removeprefix("bytes=").partition("-")
            data, status, is_weights = data[int(first) : int(last or len(data)) + 1], 206, False
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(data)}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            with suppress(OSError):
                self._send_weights(data) if is_weights else self.wfile.write(data)

    def _send_weights(self, data):
        self.server.is_sending_weights.set()
        sent = max(1, 4 * self.server.slow_seconds) * _PIECE_BYTES
        for start in range(0, sent, _PIECE_BYTES):
            self.wfile.write(data[start : start + _PIECE_BYTES])
            self.server.is_closed.wait(0.25 if self.server.slow_seconds else None)
        self.wfile.write(data[sent:])

    def log_message(self, *_):
        """Not into the test's output."""
