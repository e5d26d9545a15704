id: pyairports-unavailable
title: This vLLM depends on `pyairports`, which can no longer be installed
category: installation
confidence: high
refines: [module-missing, pip-found-no-version, pip-requirements-conflict]
match:
  - message: 'No module named ''pyairports|(?:satisfies the requirement|distribution found for) pyairports'
  - message: 'conflicting dependencies|ResolutionImpossible'
    evidence: 'depends on pyairports'
explanation: vLLM 0.5.2 to 0.6.4 need an outlines below 0.1, which imports `pyairports`. The working releases of that package were withdrawn.
fixes:
  - summary: Upgrade to a vLLM whose outlines does not need it.
    upgrade_to: 0.6.5
  - summary: To stay on this release, install `pyairports` 2.1.1 from a copy that you trust, such as an older environment.
references:
  - https://github.com/vllm-project/vllm/issues/23983
examples:
  - "ModuleNotFoundError: No module named 'pyairports'"
  - |
    ERROR: Cannot install vllm because these package versions have conflicting dependencies.

        outlines 0.0.46 depends on pyairports
near_misses:
  - "ModuleNotFoundError: No module named 'airportsdata'"
