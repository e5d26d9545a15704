"""Build a failing run around some frames, and read the advice for it."""

from functools import cache

from tests.logs import SITE, logged, start
from vllm_triage import triage
from vllm_triage.investigation import Investigation
from vllm_triage.signatures.catalogue import Catalogue, builtin_catalogue

RUNNER = "vllm/v1/worker/gpu_worker.py:execute_model"


def stack(said, *frames, statement="run()"):
    """Frames are `path:function`, outermost first."""
    places = (frame.rsplit(":", 1) for frame in frames)
    lines = (
        f'  File "{path if path[0] == "/" else f"{SITE}/{path}"}", line 7, in {function}\n    {statement}\n'
        for path, function in places
    )
    return f"Traceback (most recent call last):\n{''.join(lines)}{said}\n"


def crash(*frames, said="RuntimeError: the flux is odd", statement="run()", outermost=None):
    traceback = stack(said, outermost or RUNNER, *frames, statement=statement)
    return logged(f"EngineCore encountered a fatal error.\n{traceback}")


def warned(text):
    return logged(text, level="WARNING")


def root(*frames, version="0.30.0", above="", options=None, **error):
    return triage(start(version, **options or {}) + above + crash(*frames, **error)).root_cause


@cache
def _without_causes():
    return Catalogue.of(each for each in builtin_catalogue().signatures.values() if each.role != "cause")


def located(log):
    """The root cause as it is told where no signature knows it."""
    investigation = Investigation(_without_causes())
    investigation.add_text([log.encode()])
    return investigation.report().root_cause


def changes(finding):
    """Each fix's changes as one text; fixes without any are left out."""

    def text(change):
        return (
            f"no {change.name}"
            if change.action == "remove"
            else f"{change.name} {change.value or ''}".strip()
        )

    return [", ".join(map(text, fix.changes)) for fix in finding.fixes if fix.changes]


def summaries(finding):
    return " ".join(fix.summary for fix in finding.fixes)
