"""How many bytes each TCP socket has received. /proc does not count what a download takes with `recv`."""

from __future__ import annotations

import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress

# From linux/sock_diag.h, inet_diag.h and tcp.h. It is the question that `ss -ti` asks the kernel.
_NETLINK_SOCK_DIAG, _SOCK_DIAG_BY_FAMILY, _DUMP_REQUEST = 4, 20, 0x301
_INET_DIAG_INFO, _ESTABLISHED = 2, 1
_HEADER = struct.Struct("=IHHII")
_REQUEST = struct.Struct("=BBBxI48x")
_INODE = struct.Struct("=68xI")
_ATTRIBUTE = struct.Struct("=HH")
_BYTES_RECEIVED = struct.Struct("=128xQ")
_TIMEOUT_SECONDS = 2


def received_by_inode() -> dict[int, int]:
    """Empty where the system does not tell. It covers our own network namespace only."""
    received: dict[int, int] = {}
    if sys.platform == "linux":
        for family in (socket.AF_INET, socket.AF_INET6):
            with suppress(OSError, struct.error):
                for record in _ask(family):
                    received[_INODE.unpack_from(record)[0]] = _received(record[_INODE.size :])
    return received


def _ask(family: int) -> Iterator[bytes]:
    request = _REQUEST.pack(family, socket.IPPROTO_TCP, 1 << (_INET_DIAG_INFO - 1), 1 << _ESTABLISHED)
    header = _HEADER.pack(_HEADER.size + len(request), _SOCK_DIAG_BY_FAMILY, _DUMP_REQUEST, 1, 0)
    with socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM, _NETLINK_SOCK_DIAG) as kernel:
        kernel.settimeout(_TIMEOUT_SECONDS)
        kernel.send(header + request)
        while data := kernel.recv(1 << 16):
            while data:
                size, kind, *_ = _HEADER.unpack_from(data)
                if kind != _SOCK_DIAG_BY_FAMILY:  # The end, or an error.
                    return
                yield data[_HEADER.size : size]
                data = data[_aligned(size) :]


def _received(attributes: bytes) -> int:
    while attributes:
        size, kind = _ATTRIBUTE.unpack_from(attributes)
        if kind == _INET_DIAG_INFO:
            return int(_BYTES_RECEIVED.unpack_from(attributes, _ATTRIBUTE.size)[0])
        attributes = attributes[_aligned(size) :]
    return 0


def _aligned(size: int) -> int:
    return max(4, (size + 3) & ~3)
