id: ascend-dtype-unsupported
title: An Ascend operator does not accept this data type
category: hardware-support
match:
  message: 'not implemented for (?P<refused>DT_\w+), should be in dtype support list'
explanation: CANN has no `{refused}` version of the operator for this chip. The 310P and 910A have no bfloat16, and some quantized operators accept nothing else.
fixes:
  - summary: Run the model in float16.
    when: {refused: DT_BFLOAT16}
    set: {--dtype: float16}
    caveat: Some models overflow in float16.
  - summary: On a 910B or later, run the model in bfloat16.
    when: {refused: DT_FLOAT16}
    set: {--dtype: bfloat16}
  - summary: Check that vllm-ascend lists this model for your chip, and use the options in its guide.
references:
  - https://github.com/vllm-project/vllm-ascend/issues/12907
  - https://github.com/vllm-project/vllm-ascend/issues/9294
examples:
  - log: 'RuntimeError: call aclnnCast failed, detail:EZ1001: self not implemented for DT_BFLOAT16, should be in dtype support list [DT_FLOAT16,DT_FLOAT].'
    says: --dtype float16
near_misses:
  - 'RuntimeError: call aclnnCast failed, detail:EZ1001: dim should be in dtype support list order'
