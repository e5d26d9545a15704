id: network-interface-not-found
title: The network interface for NCCL or Gloo does not exist here
category: communication
confidence: high
refines: [nccl-internal-error, nccl-system-error, nccl-invalid-usage]
match:
  - message: 'Bootstrap ?: no socket interface found'
  - message: '[NR]CCL error'
    stated_by: 'Bootstrap ?: no socket interface found'
  - message: 'Unable to find address for: (?P<interface>[\w.:-]*\w)'
    # With this check, it is the host's name that did not resolve.
    not_message: 'rp != nullptr'
explanation: '`NCCL_SOCKET_IFNAME` or `GLOO_SOCKET_IFNAME` names an interface that this node or container lacks, or that has no address.'
details:
  - Gloo looked for `{interface}`.
fixes:
  - summary: On each node, set `GLOO_SOCKET_IFNAME` and `NCCL_SOCKET_IFNAME` to an interface that is up there. Names can differ between nodes, and inside a container.
    steps: ip -brief address; env | grep SOCKET_IFNAME
  - summary: If all ranks are on one machine, use the loopback interface.
    set: {NCCL_SOCKET_IFNAME: lo, GLOO_SOCKET_IFNAME: lo}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - log: 'RuntimeError: [enforce fail at /pytorch/third_party/gloo/gloo/transport/tcp/device.cc:84] ifa != nullptr. Unable to find address for: bond7'
    says: '`bond7`'
  - |
    box:41:41 [0] bootstrap.cc:48 NCCL WARN Bootstrap : no socket interface found
    RuntimeError: NCCL error: internal error - please report this issue to the NCCL developers
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/distributed/distributed_c10d.py", line 90, in all_reduce
    torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:77, internal error (run with NCCL_DEBUG=INFO for details), NCCL version 2.27.3
    Last error:
    Bootstrap : no socket interface found
near_misses:
  - |
    box:41:41 [0] NCCL INFO Bootstrap : Using eth0:10.0.0.4<0>
    RuntimeError: NCCL error: internal error - please report this issue to the NCCL developers
  - 'RuntimeError: [enforce fail at gloo/transport/tcp/device.cc:200] rp != nullptr. Unable to find address for: node7'
