id: ascend-init-failed
title: The Ascend NPU could not be started
category: driver
match:
  message: '(?:aclInit|aclrtSetDevice|aclrtGetDeviceCount|c10_npu::SetDevice|AclSetCompileopt|SetPrecisionMode).{0,200}error code is (?P<code>507008|507033|507899|107001|500001)'
table:
  key: code
  rows:
    '107001': {meaning: 'The device number is not valid here; `ASCEND_RT_VISIBLE_DEVICES` may hide it.'}
    '~507008|507033|507899': {meaning: 'The device may be missing from the container or held by another, or the driver may not match CANN.'}
    '500001': {meaning: 'CANN failed inside; its installation may be incomplete, or not the one for this chip.'}
explanation: CANN returned error {code} while it was being set up.
details:
  - '{meaning}'
fixes:
  - summary: Check that this environment sees the NPU. In a container, devices are numbered from 0.
    unless: {code: 500001}
    steps: npu-smi info; env | grep ASCEND_RT_VISIBLE_DEVICES
    basis: test
  - summary: Give the container its `/dev/davinciN`, `/dev/davinci_manager`, `/dev/devmm_svm` and `/dev/hisi_hdc`, and the host's driver folder.
    unless: {code: [107001, 500001]}
  - summary: Load CANN's environment, and use the CANN version that your `vllm-ascend` release names.
    unless: {code: 107001}
    steps: source /usr/local/Ascend/ascend-toolkit/set_env.sh
references:
  - https://github.com/vllm-project/vllm-ascend/issues/4284
  - https://github.com/vllm-project/vllm-ascend/issues/692
  - https://github.com/vllm-project/vllm-ascend/issues/1558
examples:
  - 'RuntimeError: Initialize:npu_sys_ctrl.cpp:150 NPU function error: c10_npu::SetDevice(device_id_), error code is 507033'
  - log: 'RuntimeError: NPU function error: at_npu::native::AclSetCompileopt(option, mode), error code is 500001'
    says: set_env.sh
    never_says: /dev/davinci
near_misses:
  - 'RuntimeError: NPU function error: call aclnnMatmul failed, error code is 161002'
