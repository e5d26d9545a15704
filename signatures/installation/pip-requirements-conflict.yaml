id: pip-requirements-conflict
title: No set of versions satisfies the requested packages
category: installation
last_resort: true
match:
  - message: 'Cannot install .{1,600} because these package versions have conflicting dependencies|^ResolutionImpossible'
    absent: 'Initializing an? (?:V[01] )?LLM engine'
  - line: 'ERROR: Cannot install .{1,600} because these package versions have conflicting dependencies|× No solution found when resolving'
    absent: 'Initializing an? (?:V[01] )?LLM engine'
explanation: vLLM pins torch and several other packages exactly, and usually something else in this installation asks for different versions. A pinned package with no wheel for this machine does it too. The lines below the error say which.
fixes:
  - summary: Drop your own pins of torch and of vLLM's other requirements, or choose the vLLM release that pins the versions you need.
  - summary: Give vLLM a virtual environment of its own.
references:
  - https://github.com/vllm-project/vllm/issues/23983
examples:
  - 'ERROR: Cannot install torch==2.4.0 and vllm==0.8.5 because these package versions have conflicting dependencies.'
  - |
      × No solution found when resolving dependencies:
near_misses:
  - |
    ERROR: Cannot install vllm because these package versions are yanked.
