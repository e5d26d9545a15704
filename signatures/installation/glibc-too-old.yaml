id: glibc-too-old
title: The system's C library is too old for this wheel
category: installation
confidence: high
refines: [custom-op-missing, vllm-extension-missing]
match:
  - message: 'version [`''‘]?GLIBC_(?P<needed>[\d.]+)[''’]? not found'
  - message: '''_OpNamespace'' ''_\w+'' object has no attribute'
    stated_by: 'Failed to import from vllm\._C.{0,200}GLIBC_(?P<needed>[\d.]+)'
explanation: The binary was built on a system with glibc {needed} or later. glibc is part of the operating system, and pip or conda cannot replace it.
fixes:
  - summary: Run in a container, such as the `vllm/vllm-openai` image, or on a distribution with glibc {needed} or later.
  - summary: Build the package named after `required by` from source on this machine, with no precompiled wheel.
references:
  - https://github.com/vllm-project/vllm/issues/15592
examples:
  - log: "ImportError: /lib64/libm.so.6: version `GLIBC_2.29' not found (required by /opt/env/lib/python3.12/site-packages/vllm/_moe_C.abi3.so)"
    says: glibc 2.29
  - |
    WARNING 03-04 10:00:00 _custom_ops.py:14] Failed to import from vllm._C with ImportError("/lib64/libc.so.6: version `GLIBC_2.32' not found")
    AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'
near_misses:
  - "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /opt/env/lib/python3.12/site-packages/vllm/_C.abi3.so)"
