"""Ask a server one small request of the kind that its model serves."""

from __future__ import annotations

import http.client
import io
import json
import ssl
import wave
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from vllm_triage.knowledge.tables import table
from vllm_triage.trials.variant import Variant

_SECONDS_FOR_HEALTH = 10.0
_LONGEST_ANSWER = 1 << 24
_SAMPLE_RATE = 16_000
_BOUNDARY = "vllm-triage-part"
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class Answer(NamedTuple):
    """`unasked` means that the server may well work, but took none of our requests."""

    kind: Literal["answered", "failed", "unasked"]
    text: str


def needs_client_certificate(variant: Variant) -> bool:
    return bool(variant.command.value("--ssl-cert-reqs") == ssl.CERT_REQUIRED)


class Client:
    """Connects to one address, through no proxy, and follows no redirect.

    `is_ours` is asked before each request, since the port may pass to another process once the server dies.
    """

    def __init__(self, variant: Variant, address: str, is_ours: Callable[[], bool], seconds: float) -> None:
        self._host, self._port = _LOOPBACK.get(address, address), variant.address[1]
        self._is_ours, self._seconds = is_ours, seconds
        self._is_secure = bool(variant.command.value("--ssl-certfile"))
        self._is_locked = needs_client_certificate(variant)
        keys = variant.command.value("--api-key") or variant.variables.get("VLLM_API_KEY")
        key = keys[0] if isinstance(keys, list) else keys
        self._headers = {"Authorization": f"Bearer {key}".encode(errors="replace")} if key else {}

    @property
    def url(self) -> str:
        host = f"[{self._host}]" if ":" in self._host else self._host
        return f"{'https' if self._is_secure else 'http'}://{host}:{self._port}"

    def is_healthy(self) -> bool:
        if self._is_locked:
            return self._is_ours()
        try:
            return self._send("/health", seconds=_SECONDS_FOR_HEALTH)[0] < 500
        except (OSError, ValueError, http.client.HTTPException):
            return False

    def ask(self) -> Answer:
        try:
            return self._ask()
        except TimeoutError:
            return Answer("failed", "the request got no answer in time")
        except ValueError:  # Its text would quote the key.
            return Answer("unasked", "the key can't be sent in a header")
        except (OSError, http.client.HTTPException):
            return Answer("failed", "the server dropped the request")

    def _ask(self) -> Answer:
        listed = self._send("/v1/models")[1].get("data")
        first = listed[0] if isinstance(listed, list) and listed else None
        model = {"model": first["id"]} if isinstance(first, dict) and "id" in first else {}
        refusals = []
        for request in table("trials")["requests"]:
            path = request["path"]
            status, answer = self._send(
                path, *(_audio(model) if "audio" in request else _json(model, request))
            )
            # Some releases say with status 200 that the model does not serve this.
            if status == 200 and "error" not in answer and answer.get("object") != "error":
                return Answer("answered", f"answered a request to {path}")
            if status >= 500 and status != http.HTTPStatus.NOT_IMPLEMENTED:
                return Answer("failed", f"{path} answered with status {status}")
            refusals.append((status, f"{path} answered with status {status}{_message(answer)}"))
        _, text = min(refusals, key=lambda each: each[0] == http.HTTPStatus.NOT_FOUND)
        return Answer("unasked", text)

    def _send(
        self, path: str, body: bytes | None = None, kind: str = "", seconds: float | None = None
    ) -> tuple[int, Mapping[str, Any]]:
        if not self._is_ours():
            raise ConnectionError
        connection = self._connection(seconds or self._seconds)
        try:
            headers = self._headers | ({"Content-Type": kind.encode()} if kind else {})
            connection.request("POST" if body else "GET", path, body, headers if path != "/health" else {})
            response = connection.getresponse()
            text = response.read(_LONGEST_ANSWER)
        finally:
            connection.close()
        try:
            answer = json.loads(text)
        except (ValueError, RecursionError):
            answer = None
        return response.status, answer if isinstance(answer, dict) else {}

    def _connection(self, seconds: float) -> http.client.HTTPConnection:
        if not self._is_secure:
            return http.client.HTTPConnection(self._host, self._port, timeout=seconds)
        # The kernel has told whose socket this is, and the certificate names the host as others know it.
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        return http.client.HTTPSConnection(self._host, self._port, timeout=seconds, context=context)


def _message(answer: Mapping[str, Any]) -> str:
    error = answer.get("error", answer)
    message = error.get("message") if isinstance(error, dict) else error
    return f": {message}" if message else ""


def _json(model: Mapping[str, str], request: Mapping[str, Any]) -> tuple[bytes, str]:
    return json.dumps({**model, **request["body"]}).encode(), "application/json"


def _audio(model: Mapping[str, str]) -> tuple[bytes, str]:
    sound = io.BytesIO()
    with wave.open(sound, "wb") as file:
        file.setparams((1, 2, _SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(bytes(2 * _SAMPLE_RATE))
    parts = {f'name="{name}"': str(value).encode() for name, value in model.items()}
    parts['name="file"; filename="silence.wav"'] = sound.getvalue()
    body = b"".join(
        f"--{_BOUNDARY}\r\nContent-Disposition: form-data; {field}\r\n\r\n".encode() + value + b"\r\n"
        for field, value in parts.items()
    )
    return body + f"--{_BOUNDARY}--\r\n".encode(), f"multipart/form-data; boundary={_BOUNDARY}"
