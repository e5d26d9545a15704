id: vllm-not-installed
title: This Python has no vLLM
category: installation
confidence: high
match:
  - message: 'No module named [''"‘]?vllm[''"’]?(?![\w.])|^No package metadata was found for vllm\b(?!-)'
    not_frame: 'collect_env\.py:'
  - line: '^(?:\S{1,200}: )(?:line )?(?:\d+: )?(?:exec: )?(?:vllm: command not found|vllm: not found|command not found: vllm)$'
explanation: vLLM was never installed in the environment that ran this, or a different environment is active.
fixes:
  - summary: Activate the environment that has vLLM; in a service or batch job, call its `python` by the full path.
    steps: which python pip vllm
  - summary: Install vLLM for this interpreter.
    steps: python -m pip install vllm
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    caveat: That is the build for NVIDIA GPUs on Linux; other devices have their own.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/getting_started/installation/gpu.cuda.inc.md
examples:
  - "ModuleNotFoundError: No module named 'vllm'"
  - 'start.sh: line 4: vllm: command not found'
near_misses:
  - "ModuleNotFoundError: No module named 'vllm._C'"
