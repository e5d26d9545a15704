id: collective-timeout
title: A collective operation timed out
category: communication
confidence: medium
last_resort: true
match:
  - line: 'Watchdog caught collective operation timeout: WorkNCCL\(SeqNum=(?P<sequence>\d+), OpType=(?P<operation>\w+)'
  - message: 'Watchdog caught collective operation timeout(?:: WorkNCCL\(SeqNum=(?P<sequence>\d+), OpType=(?P<operation>\w+))?'
  - message: 'watchdog got stuck for \d+ seconds|Timed out waiting \d+ms for (?:recv|send) operation to complete'
explanation: This rank waited for the others until its time ran out. One of them hung, died or was far slower, or the link between them carries no data.
details:
  - text: It was one of the group's first collectives, which points to the link.
    when: {sequence: '<4'}
fixes:
  - summary: Rule out broken peer-to-peer transfers.
    when: {sequence: '<4'}
    set: {NCCL_P2P_DISABLE: '1', --disable-custom-all-reduce: true}
    caveat: This is slower. If it helps, check the host's IOMMU and PCIe ACS settings.
    basis: test
  - summary: Read the log of the rank that did not time out, and look for a GPU fault or a kill on its node.
    steps: "sudo dmesg -T | grep -iE 'xid|killed process'"
    basis: test
  - summary: Rule out CUDA graphs and the custom all-reduce.
    unless: {sequence: '<4', platform: [cpu, tpu]}
    set: {--enforce-eager: true, --disable-custom-all-reduce: true}
    basis: test
  - summary: If a rank was only slow, as when it loads or compiles, allow more time.
    unless: {phase: serving, message: '~operation to complete|got stuck'}
    increase: {--distributed-timeout-seconds: 3600}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/6042
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - log: '[rank1]:[E301 10:00:00.100000000 ProcessGroupNCCL.cpp:616] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600020 milliseconds before timing out.'
    says: NCCL_P2P_DISABLE
  - 'RuntimeError: [gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms for recv operation to complete'
  - 'torch.distributed.DistBackendError: [Rank 1] Watchdog caught collective operation timeout'
near_misses:
  - 'RuntimeError: The collective operation timeout must be positive'
