"""How the user started vLLM."""

from __future__ import annotations

from typing import Any, Literal

from vllm_triage.lazy import dataclass, field

# Stands for a value that the text does not give. vLLM logs its secrets so.
MASKED = "***"


@dataclass
class Invocation:
    """`options` maps each flag to True, False, a scalar, a list or a JSON object."""

    origin: Literal["logged", "pasted", "engine-config"]
    model: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)
    program: tuple[str, ...] = ("vllm", "serve")
    # False where a value could not be read back, so that a rebuilt command would lose it.
    is_whole: bool = True
    is_server: bool | None = None
    # The YAML file that gave some of the options.
    config_file: str | None = None

    @property
    def shows_every_option(self) -> bool:
        """Whether an option that is not among `options` was not given."""
        return self.is_whole and self.origin != "engine-config" and "--config" not in self.options
