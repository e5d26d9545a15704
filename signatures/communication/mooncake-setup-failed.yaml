id: mooncake-setup-failed
title: Mooncake could not set up its KV transfers
category: communication
match:
  - message: 'Mooncake (?:batch )?(?P<memory>memory registration|register_buffer) failed'
  - message: 'Mooncake Transfer Engine initialization failed|Initialize MooncakeDistributedStore failed|with the Mooncake bootstrap server at'
explanation: Mooncake gives vLLM only a status; its own lines above, which begin with `E` and a date, give the reason.
details:
  - text: The network adapter could not register the KV cache, which needs GPUDirect RDMA and the right to lock memory.
    when: {memory: set}
fixes:
  - summary: Load `nvidia_peermem` on the host, and start the container with `--ulimit memlock=-1 --cap-add=IPC_LOCK` and `/dev/infiniband`.
    when: {memory: set}
    steps: lsmod | grep peermem; ulimit -l
    basis: test
  - summary: Check that Mooncake's master, metadata or bootstrap server runs at the configured address, and that the configured RDMA devices exist here.
    unless: {memory: set}
    steps: ibv_devices
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/51518
  - https://github.com/kvcache-ai/Mooncake/issues/351
  - https://github.com/kvcache-ai/Mooncake/issues/281
examples:
  - log: 'RuntimeError: Mooncake batch memory registration failed.'
    says: 'nvidia_peermem'
  - log: 'RuntimeError: Mooncake Transfer Engine initialization failed.'
    says: 'ibv_devices'
    never_says: 'peermem'
near_misses:
  - 'RuntimeError: Mooncake Transfer Engine is not installed'
