"""Whose the server's port is. Only the kernel is asked, and nothing here connects."""

from __future__ import annotations

import time
from ipaddress import ip_address

import psutil

from vllm_triage.host.machine import Machine
from vllm_triage.trials.processes import Family

_POLL_SECONDS = 0.2


class Port:
    """The port during one attempt. `address` is where that attempt's server was seen to listen."""

    def __init__(self, host: str, number: int, family: Family) -> None:
        self._host, self._number, self._family = host, number, family
        self.address: str | None = None

    def is_ours(self) -> bool:
        """Whether a request can reach our server, and no other."""
        return any(self._look() == (True, False) for _ in range(2))

    def is_taken(self) -> bool:
        """A socket that opens or closes during a look seems nobody's, as does that of a dying server."""
        looks = (self._look() for _ in range(2))
        return all(has_rival and (is_listening or not self.address) for is_listening, has_rival in looks)

    def _look(self) -> tuple[bool, bool]:
        found = _listeners(self._number)
        ours = {each.pid for each in self._family.members()} if found else set()
        own = next((address for address, pids in found.items() if ours.intersection(pids)), None)
        self.address = own or self.address
        rivals = (address for address, pids in found.items() if not ours.issuperset(pids))
        return own is not None, any(overlap(self.address or self._host, address) for address in rivals)


def is_free(host: str, number: int, patience_seconds: float = 0) -> bool:
    """A server that is still starting has bound its port, and does not listen yet."""
    deadline = time.monotonic() + patience_seconds
    while Machine().port_state(host, number) in ("taken", "shared") or any(
        overlap(host, address) for address in _listeners(number)
    ):
        if time.monotonic() >= deadline:
            return False
        time.sleep(_POLL_SECONDS)
    return True


def _listeners(port: int) -> dict[str, list[int | None]]:
    """By address, the pids that listen on a port; None for someone else's."""
    found: dict[str, list[int | None]] = {}
    for each in psutil.net_connections("tcp"):
        if each.status == psutil.CONN_LISTEN and each.laddr and each.laddr.port == port:
            found.setdefault(each.laddr.ip, []).append(each.pid)
    return found


def overlap(one: str, other: str) -> bool:
    """Whether a connection to one address could reach a listener on the other. Any name might."""
    try:
        first, second = (ip_address(each) for each in (one, other))
    except ValueError:
        return True
    first, second = (getattr(each, "ipv4_mapped", None) or each for each in (first, second))
    return first == second or first.is_unspecified or second.is_unspecified
