"""A server that fails, hangs or answers as `scene.json` says, and writes down all that happens to it.

`tests.trials.stage` installs it as `vllm`.
"""

import json
import os
import signal
import socket
import ssl
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

FOLDER = Path(__file__).parents[1]
SCENE = json.loads((FOLDER / "scene.json").read_text())
SETTINGS = f" {' '.join([*sys.argv[2:], *map('='.join, os.environ.items())])} "


def note(name, entry):
    with open(FOLDER / f"{name}.jsonl", "a") as file:
        file.write(json.dumps(entry) + "\n")


def noted(name):
    path = FOLDER / f"{name}.jsonl"
    return list(map(json.loads, path.read_text().splitlines())) if path.exists() else []


def option(flag, default=None):
    return sys.argv[sys.argv.index(flag) + 1] if flag in sys.argv else default


def say(text):
    os.write(1, text.encode())


def leave_processes():
    """A worker, and a daemon that has left the session and lost its parent. Both hold the pipe."""
    for is_daemon in (False, True):
        if pid := os.fork():
            if is_daemon:
                os.waitpid(pid, 0)
            else:
                note("pids", pid)
            continue
        if is_daemon:
            os.setsid()
            if pid := os.fork():
                note("pids", pid)
                os._exit(0)
        time.sleep(600)
        os._exit(0)


def suffer(moment):
    for fault in SCENE.get("faults", ()):
        applies = all(f" {each} " in SETTINGS for each in fault.get("given", ()))
        applies &= not any(f" {each} " in SETTINGS for each in fault.get("unless", ()))
        if applies and fault.get("at", "start") == moment and NUMBER in fault.get("starts", [NUMBER]):
            say(fault.get("log", ""))
            if fault.get("status"):
                return fault["status"]
            if fault.get("hangs"):
                note("hangs", NUMBER)
                os.kill(os.getpid(), signal.SIGSTOP) if fault["hangs"] == "stopped" else time.sleep(600)
            os._exit(fault.get("exit", 1))
    return None


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(suffer(self.path) or 200, {"data": [{"id": option("--served-model-name", sys.argv[2])}]})

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        note("requests", {"path": self.path, "body": body.decode("latin-1")})
        status = suffer(self.path) or (200 if self.path in SCENE.get("serves", ["/v1/completions"]) else 404)
        self.answer(status, {} if status == 200 else {"error": {"message": "not like this"}})

    def answer(self, status, body):
        key = SCENE.get("key") or option("--api-key", os.environ.get("VLLM_API_KEY"))
        if key and self.path != "/health" and self.headers["Authorization"] != f"Bearer {key}":
            status, body = 401, {"error": "Unauthorized"}
        self.send_response(status)
        self.send_header("Location", SCENE.get("location", ""))
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


class Server(HTTPServer):
    def server_bind(self):
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        self.socket.bind(self.server_address)


NUMBER = len(noted("starts")) + 1
left = [pid for pid in noted("pids") if os.path.exists(f"/proc/{pid}")]
note("pids", os.getpid())
note("starts", {"words": sys.argv[1:], "variables": dict(os.environ), "left": left})
say(SCENE["opening"])
if SCENE.get("is_deaf"):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
if SCENE.get("leaves_processes"):
    leave_processes()
suffer("start")
while SCENE.get("waits") and not (FOLDER / "go").exists():
    time.sleep(0.05)
assert option("--host") == "127.0.0.1"
server = Server(("127.0.0.1", int(option("--port"))), Handler)
if option("--ssl-certfile"):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(option("--ssl-certfile"), option("--ssl-keyfile"))
    server.socket = context.wrap_socket(server.socket, server_side=True)
say("(APIServer pid=1) INFO:     Application startup complete.\n")
server.serve_forever()
