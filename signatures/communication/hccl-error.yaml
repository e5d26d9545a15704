id: hccl-error
title: Communication between the NPUs failed
category: communication
confidence: medium
match:
  message: 'HCCL function error|HCCL error in:|call hccl api failed'
  not_message: '(?i)out of memory|Failed to allocate|Insufficient_Device_Memory'
explanation: Ascend's collective library failed. Its error code says little; the reason is in CANN's own log.
fixes:
  - summary: Read the first error in CANN's log, on each node.
    steps: grep -r ERROR ~/ascend/log | head
    basis: test
  - summary: Across nodes, set `HCCL_IF_IP` on each to its own address, and `HCCL_SOCKET_IFNAME` and `GLOO_SOCKET_IFNAME` to that interface.
  - summary: Check that every NPU is healthy and that no other job holds it.
    steps: npu-smi info
    basis: test
references:
  - https://github.com/vllm-project/vllm-ascend/issues/2712
  - https://github.com/vllm-project/vllm-ascend/issues/3162
examples:
  - 'RuntimeError: create_config:HCCLUtils.cpp:140 HCCL function error: hcclCommInitRootInfoConfig(numRanks, &rootInfo, rank, config, &(comm->hcclComm_)), error code is 4'
near_misses:
  - 'RuntimeError: HCCL function error: hcclCommInitRootInfoConfig, error code is 3. Failed to allocate memory.'
