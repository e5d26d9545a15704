id: deepep-timeout
title: An exchange of tokens between the experts' GPUs timed out
category: communication
last_resort: true
match:
  - message: 'DeepEP error: (?:timeout|CPU recv timeout)|Fault detected in EP all2all communication'
  - line: '^DeepEP (?:timeout check failed|(?:dispatch|combine) [\w ]{1,30} timeout)'
explanation: Every rank must take part in each exchange. One had died or was still compiling kernels, or RDMA between the nodes carries no data.
fixes:
  - summary: Read the other ranks' logs for an earlier error, or for a long compilation; keep the kernel caches on a volume to spare that.
    basis: test
  - summary: Exchange the experts' tokens through NCCL instead.
    set: {--all2all-backend: allgather_reducescatter}
    caveat: It is slower at large scale.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/46509
  - https://github.com/deepseek-ai/DeepEP/issues/294
examples:
  - 'RuntimeError: DeepEP error: timeout (dispatch CPU)'
  - 'DeepEP timeout check failed: rank = 7, thread = 0, value = 1024)'
near_misses:
  - 'RuntimeError: DeepEP error: the hidden size is not supported'
