id: ascend-operator-failed
title: The Ascend operator `{operator}` failed
category: kernel
confidence: low
match:
  - message: 'call (?P<operator>aclnn\w+) failed'
    not_message: '(?i)out of memory|207001|Memory_Allocation_Failure'
  - message: 'current working operator name is (?P<operator>\w+)'
    not_message: '(?i)out of memory|207001|Memory_Allocation_Failure|HCCL'
explanation: Either CANN has no such kernel for this chip, shape or data type, or its packages do not match `torch_npu` and `vllm-ascend`.
fixes:
  - summary: Install CANN's kernels package for this chip, and load CANN's environment.
    when: {whole_message: '~opp_kernel|binary_info_config|561103|561000'}
    steps: source /usr/local/Ascend/ascend-toolkit/set_env.sh
  - summary: Use the CANN and `torch_npu` versions that your `vllm-ascend` release names, and check that it lists this model for your chip.
    basis: test
  - summary: Run without graphs and with synchronous launches, so that the traceback ends at the operator at fault.
    set: {--enforce-eager: true, ASCEND_LAUNCH_BLOCKING: 1}
    caveat: This is slow. If it stops the crash, `--enforce-eager` alone may do as a workaround.
    basis: test
    when: {whole_message: '~working operator'}
references:
  - https://github.com/vllm-project/vllm-ascend/issues/237
  - https://github.com/vllm-project/vllm-ascend/issues/5695
  - https://github.com/vllm-project/vllm-ascend/issues/1047
examples:
  - log: 'RuntimeError: call aclnnSwiGlu failed, detail:EZ1001: Get path and read binary_info_config.json failed, please check if the opp_kernel package is installed'
    says: 'kernels package'
  - log: 'RuntimeError: The Inner error is reported as above. The process exits for this inner error, and the current working operator name is RopeOperation.'
    says: 'ASCEND_LAUNCH_BLOCKING=1'
near_misses:
  - 'RuntimeError: call aclnnMatmul failed, error code is 207001. Memory_Allocation_Failure(EL0004)'
