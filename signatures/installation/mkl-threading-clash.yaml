id: mkl-threading-clash
title: NumPy's MKL clashes with torch's OpenMP
category: installation
confidence: high
refines: [container-of-errors]
match:
  message: 'MKL_THREADING_LAYER=INTEL is incompatible with libgomp'
explanation: conda's NumPy selects Intel's threading runtime, and vLLM's subprocess then loads torch's GNU one first. The model is not at fault.
fixes:
  - summary: Have MKL use the GNU runtime.
    set: {MKL_THREADING_LAYER: GNU}
  - summary: Replace conda's NumPy with pip's build of the same version, which has no MKL.
references:
  - https://github.com/vllm-project/vllm/issues/9678
  - https://github.com/vllm-project/vllm/issues/19460
examples:
  - 'Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library.'
  - |
    Traceback (most recent call last):
      File "/opt/env/lib/python3.12/site-packages/vllm/model_executor/models/registry.py", line 500, in _run_in_subprocess
        raise RuntimeError(f"Error raised in subprocess:\n"
    RuntimeError: Error raised in subprocess:
    Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library.
near_misses:
  - |
    ValueError: MKL_THREADING_LAYER=INTEL is set twice
