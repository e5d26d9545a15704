id: nccl-invalid-usage
title: NCCL refused to form the group of GPUs
category: communication
confidence: medium
match:
  message: '[NR]CCL error(?: in: \S+,|:) invalid usage|ncclInvalidUsage'
collect: 'NCCL WARN (?P<nccl_warning>.{1,160})'
explanation: Most often two ranks were given the same GPU. It can also be an NCCL or RCCL build, or a forced setting, that does not suit this hardware.
details:
  - 'NCCL warned: `{nccl_warning}`.'
fixes:
  - summary: Unset `NCCL_NET`, or put the plugin for that network on `LD_LIBRARY_PATH`; NCCL did not find the one that it names.
    when: {nccl_warning: '~network \S+ not found'}
    remove: NCCL_NET
  - summary: Run again with NCCL's log on, on every node, and read its first `NCCL WARN` line.
    unless: {nccl_warning: set}
    set: {NCCL_DEBUG: INFO}
    basis: test
  - summary: Check that each rank has a GPU of its own, and that the list of visible devices names none twice.
    basis: test
  - summary: On AMD GPUs, check that this RCCL was built for their `gfx` target.
    unless: {platform: cuda}
    steps: rocminfo | grep gfx
    basis: test
  - summary: Unset any `NCCL_` variables that force a network or an algorithm.
    steps: env | grep NCCL_
references:
  - https://github.com/vllm-project/vllm/issues/16978
examples:
  - 'RuntimeError: NCCL error: invalid usage (run with NCCL_DEBUG=WARN for details)'
  - log: |
      node:1:1 [0] init.cc:90 NCCL WARN Error: network gIB not found.
      RuntimeError: NCCL error: invalid usage (run with NCCL_DEBUG=INFO for details)
    says: 'Unset `NCCL_NET`'
near_misses:
  - 'ValueError: invalid usage of the process group'
