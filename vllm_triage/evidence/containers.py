"""What Kubernetes and Docker say of containers: descriptions, status as YAML or JSON, tables and events."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from vllm_triage.evidence.outline import Node, read_outline
from vllm_triage.evidence.process_end import ProbeRestart, ProcessEnd, Supervised, signal_of_status
from vllm_triage.evidence.reader import MOST_OBSERVATIONS, Reader, moment_of
from vllm_triage.knowledge.tables import table
from vllm_triage.lazy import replace
from vllm_triage.parsing.tokenizer.records import LinePrefix

_MOST_LINES = 5000
_LONGEST_LINE = 400
_POD_ROW = r"(?P<pod>\S{1,253}) +\d{1,2}/\d{1,2} +OOMKilled +\d"
_PROBE = r"Container (?P<container>\S{1,200}) failed (?P<probe>liveness|startup) probe"
_OUTLINE_LINE = r"[\s\]{}-]|\"?[A-Za-z][\w ./-]{0,60}\"?:(?:\s|$)|$"


class ContainerReader(Reader):
    """Gathers a description's lines, since a container's name may come after its state."""

    def __init__(self, source: str | None) -> None:
        super().__init__(source)
        self._lines: list[tuple[int, str]] = []
        self._found: list[Supervised] = []
        self._roles: dict[str, bool | None] = {}

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        if single := _row_or_event(text[:_LONGEST_LINE]):
            self._keep(replace(single, source=self.source, line=number, text=text.strip()[:_LONGEST_LINE]))
        is_outline = (
            not prefix.level
            and len(self._lines) < _MOST_LINES
            and re.match(_OUTLINE_LINE, text.removeprefix("["))
        )
        if not is_outline or text.startswith("Name:   "):
            self._close()
        if is_outline:
            self._lines += [(number, line[:_LONGEST_LINE]) for line in _spread(text)]
        self.is_open = bool(is_outline)
        return False

    def observations(self) -> list[Supervised]:
        self._close()
        # An event names its container, which a description elsewhere in the text may show.
        return [
            replace(each, is_vllm=self._roles.get(each.container or "")) if each.is_vllm is None else each
            for each in self._found
        ]

    def _keep(self, observation: Supervised) -> None:
        self._found = [*self._found[1 - MOST_OBSERVATIONS :], observation]

    def _close(self) -> None:
        root, self._lines = read_outline(self._lines), []
        pods = [each for each in root.below() if _is_pod(each)] or [root]
        owns = [_own_names(pod) for pod in pods]
        for pod, own in zip(pods, owns, strict=True):
            names = {_name_of(each) for each in _containers(pod)}
            is_only = len(names) == len(pods) == 1
            roles = {name: name in own if any(owns) else is_only or None for name in names}
            self._roles |= roles
            for end in _ends(pod, self.source):
                self._keep(replace(end, is_vllm=roles.get(end.container or "")))


def _row_or_event(text: str) -> Supervised | None:
    if row := re.search(_POD_ROW, text):
        return ProcessEnd(
            supervisor="kubernetes", pod=row["pod"], container=row["pod"], reason="out-of-memory"
        )
    event = re.search(_PROBE, text)
    return (
        ProbeRestart(supervisor="kubernetes", container=event["container"], probe=event["probe"])
        if event
        else None
    )


def _spread(text: str) -> list[str]:
    """JSON on one line, as it would be printed."""
    if text.startswith(('{"', '[{"')):
        try:
            return json.dumps(json.loads(text), indent=2).splitlines()[:_MOST_LINES]
        except (ValueError, RecursionError):
            pass
    return [text]


def _name_of(container: Node) -> str:
    """A description has the name as a heading, and a status as a field."""
    is_described = (
        container.parent is not None and container.parent.name.endswith("containers") and container.key
    )
    return container.key if is_described else container.get("name") or ""


def _is_pod(node: Node) -> bool:
    status = node.child("status")
    return bool(status and status.child("containerstatuses"))


def _containers(pod: Node) -> list[Node]:
    return [each for each in pod.below() if each.child("image") and _name_of(each)]


def _own_names(pod: Node) -> set[str]:
    """Helpers often share the server's image, but not its GPUs; and an init container is never the server."""
    main = [each for each in _containers(pod) if not any(up.name.startswith("init") for up in each.above())]
    with_gpus = {_name_of(each) for each in main if _shows("gpu_resource", each)}
    return with_gpus or {_name_of(each) for each in main if _shows("own_container", each)}


def _pod_name(pod: Node) -> str | None:
    named = pod.child("metadata") or pod
    return named.get("name") if named.child("namespace") else None


def _shows(pattern: str, container: Node) -> bool:
    telling = [
        each
        for each in container.children
        if each.name in ("image", "command", "args", "limits", "resources")
    ]
    texts = [_name_of(container), *(node.text for each in telling for node in (each, *each.below()))]
    return bool(re.search(table("programs")[pattern], "\n".join(texts)))


def _ends(root: Node, source: str | None) -> Iterator[ProcessEnd]:
    for state in (root, *root.below()):
        is_killed = state.get("reason") == "OOMKilled" or state.get("oomkilled") == "true"
        code = state.get("exitcode") or ""
        signal = signal_of_status(int(code)) if re.fullmatch(r"\d{1,3}", code) else None
        said = state.child("reason", "oomkilled") if is_killed else state.child("exitcode")
        if said and (is_killed or signal):
            container = next((each for each in state.above() if each.child("image")), None)
            yield ProcessEnd(
                source=source,
                line=said.line,
                text=said.text,
                time=moment_of(state.get("finished", "finishedat")),
                started=moment_of(state.get("started", "startedat")),
                supervisor="docker" if state.child("oomkilled") else "kubernetes",
                pod=_pod_name(root),
                container=_name_of(container) or None if container else None,
                signal=signal,
                reason="out-of-memory" if is_killed else None,
            )
