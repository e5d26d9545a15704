id: p2p-check-failed
title: vLLM's test of peer-to-peer access between the GPUs failed
category: communication
confidence: high
match:
  - message: 'CUDART error: (?!out of memory)'
    evidence: 'Error happened when batch testing peer-to-peer access'
  - message: 'CUDART error: (?!out of memory)'
    frame: 'all_reduce_utils\.py:(?:producer|consumer)'
explanation: Before it uses its own all-reduce, vLLM shares GPU memory between two test processes, and that did not work here.
fixes:
  - summary: Use NCCL's all-reduce, which needs no such test.
    set: {--disable-custom-all-reduce: true}
    caveat: Small batches get slightly slower.
references:
  - https://github.com/vllm-project/vllm/issues/8735
  - https://github.com/vllm-project/vllm/blob/v0.6.6/vllm/distributed/device_communicators/custom_all_reduce_utils.py
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/distributed/device_communicators/custom_all_reduce_utils.py", line 37, in producer
    RuntimeError: CUDART error: invalid argument
  - |
    RuntimeError: CUDART error: invalid device context
    RuntimeError: Error happened when batch testing peer-to-peer access from (0, 1) to (1, 0):
near_misses:
  - 'RuntimeError: CUDART error: invalid argument'
