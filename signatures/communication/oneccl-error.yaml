id: oneccl-error
title: Communication between the Intel GPUs failed
category: communication
match:
  message: 'oneCCL: \S{1,100} \w+: EXCEPTION'
  not_message: 'OUT_OF_(?:DEVICE|HOST)_MEMORY'
explanation: oneCCL passes GPU memory between the workers through Level Zero. That needs peer-to-peer access, which many desktop boards lack, and a driver that matches this oneCCL.
fixes:
  - summary: Give a container all of `/dev/dri`, with `/dev/dri/by-path` mounted, and `--ipc=host`.
    when: {message: '~opendir|device_fd|drm|fd_manager'}
  - summary: Stop oneCCL from reusing memory handles, which can go stale.
    set: {CCL_ZE_CACHE_OPEN_IPC_HANDLES: 0}
    basis: test
  - summary: Rule out peer-to-peer transfers.
    set: {CCL_TOPO_P2P_ACCESS: 0}
    caveat: Traffic between GPUs then goes through host memory, which is slower.
    basis: test
  - summary: Use the driver and oneCCL of vLLM's own XPU image for this release.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/48953
  - https://github.com/vllm-project/vllm/issues/41663
examples:
  - log: 'RuntimeError: oneCCL: ze_call.cpp:28 do_call: EXCEPTION: ze error at zeMemOpenIpcHandle, code: ZE_RESULT_ERROR_INVALID_ARGUMENT'
    says: 'CCL_ZE_CACHE_OPEN_IPC_HANDLES=0'
    never_says: 'NCCL'
near_misses:
  - 'RuntimeError: oneCCL: ze_call.cpp:28 do_call: EXCEPTION: ze error at zeMemAllocDevice, code: ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY'
