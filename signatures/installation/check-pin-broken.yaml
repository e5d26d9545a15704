id: check-pin-broken
title: The installed `{setting}` {given} is not one that this vLLM allows
category: installation
confidence: medium
match:
  observation: command-flaw
  when: {flaw: pin, setting: set, given: set}
explanation: It may work all the same, but this release was not made for it.
details:
  - text: vLLM's compiled kernels usually load only with the torch that they were built for.
    when: {setting: torch}
fixes:
  - summary: Install a version that vLLM allows.
    unless: {setting: ~^torch}
    steps: pip install {wanted}
  - summary: Install `{wanted}`, in the build for your platform.
    when: {setting: ~^torch}
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/requirements/common.txt
examples:
  - observation: {kind: command-flaw, flaw: pin, setting: transformers, given: 5.1.0, wanted: 'transformers<5,>=4.56.0'}
    says: pip install 'transformers<5,>=4.56.0'
near_misses:
  - observation: {kind: command-flaw, flaw: import, setting: transformers, given: 5.1.0}
