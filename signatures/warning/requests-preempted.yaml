id: requests-preempted
title: Requests are put back because the KV cache is full
role: warning
category: gpu-memory
match:
  message: '^Sequence group \S+ is preempted by \S+ mode because there is not enough KV cache space'
explanation: Their work so far is done again, which makes them slow.
fixes:
  - summary: Run fewer requests at once, with a lower `--max-num-seqs`, or give the model more GPUs.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/configuration/optimization.md
examples:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Sequence group 7 is preempted by PreemptionMode.RECOMPUTE mode because there is not enough KV cache space
near_misses:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Sequence group 7 is preempted by RECOMPUTE mode because there is not enough time
