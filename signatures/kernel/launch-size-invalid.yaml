id: launch-size-invalid
title: A GPU kernel was launched with an impossible size
category: kernel
confidence: medium
match:
  message: '(?:CUDA|HIP)\]?(?: [Ee]rror)?: invalid configuration argument|cudaErrorInvalidConfiguration'
compute: synchronous_launches
explanation: Its grid was beyond the GPU's limits, or empty. That usually takes a very large number of tokens or sequences in one step.
fixes:
  - summary: Put fewer tokens in each step.
    set: {--enable-chunked-prefill: true}
    lower: {--max-num-batched-tokens: 8192}
    unless: {max_num_batched_tokens: '<=8192'}
  - summary: Run without CUDA graphs and with synchronous launches, so that the traceback ends at the kernel at fault.
    changes_from: synchronous_launches
    caveat: This is slow, so use it only to find the fault.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/6807
examples:
  - 'RuntimeError: CUDA error: invalid configuration argument'
near_misses:
  - 'ValueError: invalid configuration argument: depth'
