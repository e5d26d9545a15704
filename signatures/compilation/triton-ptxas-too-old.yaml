id: triton-ptxas-too-old
title: Triton's own `ptxas` does not know this GPU
category: compilation
confidence: high
refines: [triton-compile-failed, torch-compile-failed]
match:
  message: 'Value ''(?P<gpu_target>sm_\w+)'' is not defined for option ''gpu-name'''
  unless: {phase: installing}
explanation: Triton ships an assembler from a CUDA release that predates `{gpu_target}`.
fixes:
  - summary: Have Triton use the assembler of a CUDA toolkit that knows this GPU.
    steps: export TRITON_PTXAS_PATH="${CUDA_HOME:-/usr/local/cuda}/bin/ptxas"
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - "ptxas fatal   : Value 'sm_121a' is not defined for option 'gpu-name'"
near_misses:
  - "nvcc fatal   : Value 'c++20' is not defined for option 'std'"
