"""inputs.json: what each `raise` and `assert` asks of the model's files or of a request.

It has the form of the section `checks` of checks.json, with a check's own condition alone.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .checks import checks_of, is_covered, keyed
from .input_fields import InputFields
from .source import Release
from .spans import histories


def read(release: Release) -> dict[str, str]:
    if not is_covered(release):
        return {}
    return keyed([each._replace(outer=[]) for each in checks_of(release, InputFields(release))])


def assemble(found: Mapping[str, Mapping[str, str]]) -> dict[str, dict[str, Any]]:
    return {"checks": histories(found)}
