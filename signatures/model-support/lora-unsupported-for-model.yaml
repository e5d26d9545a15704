id: lora-unsupported-for-model
title: vLLM has no LoRA support for `{refused}`
category: model-support
confidence: high
match:
  - message: '\b(?P<refused>[A-Z]\w{4,}) does not support LoRA(?: yet|, but LoRA is enabled)'
  - message: 'Model (?P<refused>\w+)\b.{0,200} is not supported for LoRA'
compute: lora_releases
explanation: Adapters work only with models whose vLLM code declares which layers take them.
fixes:
  - summary: Use vLLM {wanted_releases}, where this model takes adapters.
    steps: pip install {requirement}
  - summary: Use vLLM {wanted_releases}, where this model takes adapters.
    when: {requirement: unset}
  - summary: Merge the adapter into the base model (PEFT's `merge_and_unload()`), and serve the result without `--enable-lora`.
references:
  - https://github.com/vllm-project/vllm/issues/11431
  - https://github.com/vllm-project/vllm/issues/3201
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.6.5
      AssertionError: MolmoForCausalLM does not support LoRA yet.
    says: Use vLLM 0.7.0
  - log: |
      ValueError: TernForCausalLM does not support LoRA yet.
    never_says: Use vLLM
  - |
    ValueError: Model TernForCausalLM is not supported for LoRA.
near_misses:
  - |
    ValueError: vLLM does not support LoRA bias (lora_bias).
  - |
    NotImplementedError: MRV2 PCP does not support LoRA yet.
  - |
    AssertionError: V1 does not support LoRA yet.
