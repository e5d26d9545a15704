id: triton-pointer-on-wrong-device
title: A Triton kernel was given a tensor on another device
category: compilation
match:
  message: 'Pointer argument \(at \d+\) cannot be accessed from Triton'
explanation: Either a tensor was left on the CPU, as with offloaded weights, or the kernel runs on another GPU than its data, as when one rank reuses another's compiled code.
fixes:
  - summary: Keep all weights on the GPU.
    when: {--cpu-offload-gb: '>0'}
    remove: --cpu-offload-gb
  - summary: Compile afresh.
    unless: {--enforce-eager: set}
    steps: rm -rf ~/.cache/vllm/torch_compile_cache /tmp/torchinductor_"$USER"
    basis: test
  - summary: Rule out compiled code.
    set: {--enforce-eager: true}
    basis: test
  - summary: Choose GPUs with `CUDA_VISIBLE_DEVICES`, not by setting the device in your own code.
references:
  - https://github.com/vllm-project/vllm/issues/13435
examples:
  - 'ValueError: Pointer argument (at 2) cannot be accessed from Triton (cpu tensor?)'
near_misses:
  - 'ValueError: This tensor cannot be accessed from another process'
