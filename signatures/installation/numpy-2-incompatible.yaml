id: numpy-2-incompatible
title: A package built for NumPy 1 is running with NumPy 2
category: installation
confidence: high
refines: [dependency-version-mismatch]
match:
  - message: 'numpy\.dtype size changed|numpy\.core\.multiarray failed to import|_ARRAY_API not found'
  - message: 'was removed in the NumPy 2\.0 release|No module named ''numpy\.lib\.function_base''|A module that was compiled using NumPy 1\.x'
  - message: '^Numpy is not available'
    evidence: 'compiled using NumPy 1\.x|_ARRAY_API not found'
explanation: NumPy 2 changed its binary interface and dropped old names, and a package in this environment predates it.
fixes:
  - summary: Go back to NumPy 1, which this vLLM expects.
    versions: '<0.8.3'
    steps: pip install 'numpy<2'
  - summary: Upgrade the package in the traceback's last frames, or install vLLM in a fresh virtual environment that does not see the system's packages.
references:
  - https://github.com/vllm-project/vllm/issues/5594
  - https://github.com/vllm-project/vllm/blob/v0.8.2/requirements/common.txt
examples:
  - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      ImportError: numpy.core.multiarray failed to import
    never_says: numpy<2
  - |
    AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead.
  - |
    UserWarning: Failed to initialize NumPy: _ARRAY_API not found
    RuntimeError: Numpy is not available
near_misses:
  - |
    RuntimeError: Numpy is not available
