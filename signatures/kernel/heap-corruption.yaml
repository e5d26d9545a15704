id: heap-corruption
title: Native code corrupted the process's memory
category: kernel
confidence: medium
last_resort: true
match:
  - message: '^(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): (?:double free|invalid|corrupted|unaligned|unsorted|mismatching)'
  - message: '^double free or corruption|^corrupted (?:size|double-linked)|stack smashing detected'
explanation: The C library noticed the damage and aborted. It does not know who did it; two clashing builds of a library, such as NCCL or its network plugin, are a common reason.
fixes:
  - summary: If no Python stack follows this line, get one; it shows the library in use.
    set: {PYTHONFAULTHANDLER: '1'}
    basis: test
  - summary: If it comes while the ranks connect, rule out NCCL's network plugin, on every node.
    when: {phase: [starting-devices, unset]}
    unless: {platform: [cpu, tpu, xpu, ascend], world_size: 1}
    set: {NCCL_NET_PLUGIN: none}
    basis: test
  - summary: Rule out mismatched libraries, with a fresh environment or vLLM's own image.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/15687
examples:
  - 'free(): invalid pointer'
  - 'double free or corruption (!prev)'
near_misses:
  - 'ValueError: The block pool found a double free of block 12'
