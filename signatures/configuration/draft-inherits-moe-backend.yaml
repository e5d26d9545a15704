id: draft-inherits-moe-backend
title: The draft model's experts can't run on the `{chosen}` backend
category: configuration
confidence: high
match:
  - message: 'moe_backend=.(?P<chosen>\w+). is not supported for (?P<experts>[\w -]{1,30}) MoE'
    frame: '(?P<new_runner>vllm/v1/worker/gpu/spec_decode/)'
  - message: 'moe_backend=.(?P<chosen>\w+). is not supported for (?P<experts>[\w -]{1,30}) MoE'
    frame: 'vllm/v1/spec_decode/'
explanation: The draft model takes the main model's MoE backend unless it is given its own, and its experts are {experts}. A quantized checkpoint often leaves its MTP layers as they were.
fixes:
  - summary: Let vLLM choose the draft model's backend; the main model keeps yours.
    unless: {new_runner: set}
    versions: '>=0.19.0'
    set: {--speculative-config: {moe_backend: auto}}
  - summary: Let vLLM choose the draft model's backend; the main model keeps yours.
    when: {new_runner: set}
    versions: '>=0.30.0'
    set: {--speculative-config: {moe_backend: auto}}
  - summary: Let vLLM choose the backend of both models.
    remove: --moe-backend
  - summary: Upgrade to vLLM 0.30.0 or later and put `moe_backend` in `--speculative-config`; until then the V2 model runner ignores that key.
    when: {new_runner: set}
    upgrade_to: 0.30.0
references:
  - https://github.com/vllm-project/vllm/issues/56832
  - https://github.com/vllm-project/vllm/pull/51960
  - https://github.com/vllm-project/vllm/blob/v0.30.0/vllm/v1/worker/gpu/spec_decode/eagle/utils.py
examples:
  - log: |
      $ vllm serve acme/tern-NVFP4 --moe-backend marlin --speculative-config '{"method": "mtp"}'
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.25.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/spec_decode/llm_base_proposer.py", line 90, in load_model
      ValueError: moe_backend='marlin' is not supported for unquantized MoE. Expected one of ['triton', 'aiter'].
    says: '"moe_backend": "auto"'
  - log: |
      $ vllm serve acme/tern-NVFP4 --moe-backend marlin --speculative-config '{"method": "mtp"}'
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.29.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu/spec_decode/eagle/utils.py", line 90, in load_eagle_model
      ValueError: moe_backend='marlin' is not supported for unquantized MoE. Expected one of ['triton', 'aiter'].
    says: ['remove --moe-backend', 0.30.0]
    never_says: '"moe_backend": "auto"'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 90, in load_model
    ValueError: moe_backend='marlin' is not supported for unquantized MoE. Expected one of ['triton', 'aiter'].
