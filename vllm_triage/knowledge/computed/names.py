"""Say what a name that is neither a folder nor a repository was meant to be."""

from __future__ import annotations

import re

from vllm_triage.knowledge.computed import Results, Values, provides
from vllm_triage.knowledge.releases import Version

_REPOSITORY = r"(\w[\w.-]*/[\w.-]*\w)"
_FORMS = (
    rf"(?:https?://|hf://)?(?:www\.)?(?:huggingface\.co|hf\.co|hf-mirror\.com)/{_REPOSITORY}(?:/(?:tree/.*)?)?",
    rf"(?:hf://|hf:|huggingface:|huggingface/|hosted_vllm/|openai/|model[=:] ?){_REPOSITORY}",
    # What an editor or a file of variables leaves around a name.
    rf"(?:[\s'\"\u201c\u2018]|\\r)*{_REPOSITORY}(?:[\s'\",/\u201d\u2019]|\\r)*",
)
_OTHER_PATHS = ("tokenizer", "lora_modules", "generation_config", "hf_config_path", "speculative_config")


@provides("meant_name", "is_another_options")
def meant_model_name(values: Values, version: Version) -> Results:
    """`path` is the name that vLLM could not find."""
    path = str(values.get("path") or "")
    meant = next((found[1] for form in _FORMS if (found := re.fullmatch(form, path))), None)
    is_others = (
        path and path != values.get("model") and any(path in str(values.get(each)) for each in _OTHER_PATHS)
    )
    return {"meant_name": meant if meant != path else None, "is_another_options": is_others or None}
