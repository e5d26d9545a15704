id: miopen-failed
title: MIOpen could not run a convolution
category: kernel
confidence: low
match:
  message: 'miopenStatus(?:Internal|Unknown)Error'
explanation: On AMD GPUs, image and audio encoders use MIOpen, which compiles kernels into databases in the home folder. That fails where the folder is read-only or on a network file system.
fixes:
  - summary: Keep MIOpen's databases in a local folder that can be written.
    set: {MIOPEN_USER_DB_PATH: /tmp/miopen, MIOPEN_CUSTOM_CACHE_DIR: /tmp/miopen}
    basis: test
  - summary: Look above the traceback for a line that starts with `MIOpen`, which gives the reason.
    basis: test
references:
  - https://github.com/ROCm/MIOpen/issues/2214
examples:
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/qwen3_vl.py", line 50, in embed_multimodal
        File "/opt/venv/lib/python3.12/site-packages/torch/nn/modules/conv.py", line 50, in _conv_forward
      RuntimeError: miopenStatusInternalError
    says: 'MIOPEN_USER_DB_PATH'
near_misses:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/torch/nn/modules/conv.py", line 50, in _conv_forward
    RuntimeError: miopenStatusBadParm
