id: workspace-locked
title: A kernel needed more scratch memory than start-up set aside
category: internal
confidence: high
match:
  message: 'Workspace is locked but (?:allocation from .(?P<asker>\w+)\.py)?'
explanation: vLLM fixes the size of its shared workspace once CUDA graphs are captured, and warm-up never ran this kernel at this size. That is a bug in vLLM; more free memory does not help.
fixes:
  - summary: Use another KV cache type than TurboQuant, whose kernels these are.
    when: {asker: turboquant_attn}
    set: {--kv-cache-dtype: fp8}
  - summary: Run without CUDA graphs, which leaves the workspace free to grow.
    set: {--enforce-eager: true}
  - summary: Try the newest vLLM; releases mend this one kernel at a time.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/41700
  - https://github.com/vllm-project/vllm/issues/43357
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/worker/workspace.py
examples:
  - log: "AssertionError: Workspace is locked but allocation from 'turboquant_attn.py:747:_prefill' requires 8.12 MB, current size is 0.76 MB. Workspace growth is not allowed after locking."
    says: '--kv-cache-dtype fp8'
  - log: "AssertionError: Workspace is locked but allocation from 'modular_kernel.py:747:_prefill' requires 8.12 MB, current size is 0.76 MB. Workspace growth is not allowed after locking."
    says: '--enforce-eager'
    never_says: 'TurboQuant'
near_misses:
  - 'RuntimeError: The workspace is locked by another job'
