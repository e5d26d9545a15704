id: hccl-buffer-too-small
title: HCCL's buffer is too small for the exchange between the experts
category: communication
confidence: high
refines: [ascend-operator-failed, ascend-kernel-fault, hccl-error]
match:
  - message: 'HCCL_BUFFSIZE\w* is too SMALL(?:.{0,600}?\) = (?P<needed_mb>\d+)MB)?'
  - message: 'call aclnn\w+ failed|working operator name is'
    stated_by: 'HCCL_BUFFSIZE\w* is too SMALL(?:.{0,600}?\) = (?P<needed_mb>\d+)MB)?'
explanation: Ascend's fused MoE operators pass a whole batch through it, so they need more as the batch and the number of experts grow.
fixes:
  - summary: Give it the {needed_mb} MB that the operator asks for, on every node.
    increase: {HCCL_BUFFSIZE: '{needed_mb}'}
    caveat: The KV cache gets that much less.
  - summary: Raise `HCCL_BUFFSIZE`, which is in MB and 200 by default, on every node.
    unless: {needed_mb: set}
  - summary: Or lower `--max-num-seqs` and `--max-num-batched-tokens`.
references:
  - https://github.com/vllm-project/vllm-ascend/pull/5287
  - https://github.com/vllm-project/vllm-ascend/issues/16835
examples:
  - log: |
      RuntimeError: call aclnnMoeDistributeDispatchV3 failed, detail: HCCL_BUFFSIZE is too SMALL, maxBs = 128, h = 4096, NEEDED_HCCL_BUFFSIZE((maxBs * h) * 2) = 770MB, HCCL_BUFFSIZE=200MB.
    says: 'HCCL_BUFFSIZE=770'
  - log: |
      EZ9999: HCCL_BUFFSIZE_EP is too SMALL, maxBs = 32
      INFO 06-10 10:00:00 [core.py:90] Waiting.
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm_ascend/ops/fused_moe/token_dispatcher.py", line 50, in token_dispatch
      RuntimeError: call aclnnMoeDistributeDispatchV3 failed, error code is 561002
    says: 'Raise `HCCL_BUFFSIZE`'
near_misses:
  - |
    RuntimeError: call aclnnMoeDistributeDispatchV3 failed, error code is 561002
