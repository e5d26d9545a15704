id: other-tools-chatter
title: Another tool complained of something that does not stop vLLM
role: harmless
# An exception with the same words was not survived.
match:
  - message: 'Unable to register cu(?:DNN|FFT|BLAS) factory|pip''s dependency resolver does not currently|^fatal: (?:not a git repository|No names found|detected dubious)'
    unless: {exception: set}
  - message: 'All log messages before absl::InitializeLog|Failed to establish connection to the (?:metrics|event\+metrics) exporter agent|^ERROR: ld\.so: object|^ld\.so: object|is over 95% full'
    unless: {exception: set}
references:
  - https://github.com/vllm-project/vllm/issues/8735
examples:
  - |
    E external/local_xla/xla/stream_executor/cuda/cuda_fft.cc:485] Unable to register cuFFT factory: one has been registered
  - |
    ERROR: ld.so: object 'libtcmalloc.so.4' from LD_PRELOAD cannot be preloaded: ignored.
near_misses:
  - |
    fatal: Unable to register the submodule
  - |
    Traceback (most recent call last):
      File "/srv/run.py", line 90, in main
    RuntimeError: The disk is over 95% full
