"""Miniature vLLM releases."""

from pathlib import Path
from textwrap import dedent, indent

CONFIG = """
Mode = Literal["auto", "slow"]

class Format(str, enum.Enum):
    AUTO = "auto"
    PT = "pt"

@config
class Nested:
    depth: int = 1

@config
class ModelConfig:
    eager: bool = False
    mode: Mode = "auto"
    nested_mode: Optional[Literal[Mode, "draft"]] = None
    plugin: Mode | str = "auto"
    rank: SkipValidation[Literal[8, 16]] = Field(default=16, gt=0)
    names: list[str] = field(default_factory=list)
    overrides: Optional[dict[str, Any]] = None
    nested: Nested | None = None
    token: bool | str | None = None
"""

LATER_RULES = """
def rules(type_hints):
    kwarg = "metavar" if contains_type(type_hints, str) else "choices"
    return type_hints == {bool, str, type(None)}
"""


def release(
    root: Path, version: str, arguments: str = "", *, files: dict[str, str] | None = None, rules: str = ""
) -> Path:
    arg_utils = (
        f"from vllm.config import Format, Mode, ModelConfig\n{rules}\n"
        "class EngineArgs:\n"
        "    mode: str = ModelConfig.mode\n"
        "    swap_space: int = 4\n"
        "    def add_cli_args(parser):\n"
        "        kwargs = get_kwargs(ModelConfig)\n"
    ) + indent(dedent(arguments), " " * 8)
    sources = {
        "engine/arg_utils.py": arg_utils,
        "config/__init__.py": "from .model import ModelConfig\nfrom .model import *",
        "config/model.py": CONFIG,
        "__init__.py": "raise SystemExit('must not be imported')",
        **(files or {}),
    }
    for name, text in sources.items():
        path = root / version / "vllm" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text))
    return root / version
