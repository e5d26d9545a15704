id: pipeline-parallel-unsupported
title: Pipeline parallelism is not available for this model or engine
category: parallelism
confidence: high
match:
  - message: 'Pipeline parallelism is (?P<by_model>not supported for this model|only supported for the following)'
  - message: 'Pipeline parallelism is only supported through (?P<offline>AsyncLLMEngine)'
  - message: 'Pipeline parallelism is not (?:yet implemented in v1|supported yet)|ExecutorWithExternalLauncher does not support pipeline parallelism'
  - message: 'ModelRunner. object has no attribute .(?P<drafter>drafter)\b'
    when: {pipeline_parallel_size: '>1'}
compute: size_without_pipeline
explanation: The run asks for more than one pipeline stage, which this vLLM can't give it.
details:
  - text: The model's implementation can't be cut into stages.
    when: {by_model: set}
  - text: The check covers the draft model of speculative decoding too.
    when: {by_model: set, --speculative-config: set}
  - text: The draft model exists only on the last stage, and this model runner looks for it on every one.
    when: {drafter: set}
  - text: The V0 engine has pipelines only in the server and in `AsyncLLMEngine`, not in `LLM`.
    when: {offline: set}
fixes:
  - summary: Use the same {merged_tp} devices with tensor parallelism alone.
    set: {--tensor-parallel-size: '{merged_tp}', --pipeline-parallel-size: 1}
    caveat: The attention heads must divide by {merged_tp}, and across nodes this needs a fast network.
  - summary: Use one stage, and multiply `--tensor-parallel-size` by the number of stages that you had.
    unless: {merged_tp: set}
    set: {--pipeline-parallel-size: 1}
  - summary: Upgrade to vLLM 0.30.0 or later, whose V2 model runner drafts with MTP across pipeline stages.
    when: {--speculative-config: '~mtp'}
    upgrade_to: 0.30.0
    basis: test
  - summary: Run without speculative decoding.
    when: {drafter: set}
    remove: --speculative-config
  - summary: If it is the draft model that lacks support, drop speculative decoding.
    when: {by_model: set, --speculative-config: set}
    remove: --speculative-config
  - summary: Run the model with `vllm serve`, and send it requests.
    when: {offline: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/engine/llm_engine.py
  - https://github.com/vllm-project/vllm/issues/52069
  - https://github.com/vllm-project/vllm/pull/46994
  - https://github.com/vllm-project/vllm/pull/53575
examples:
  - log: |
      INFO 10-01 08:00:00 [utils.py:233] non-default args: {'model': 'acme/tiny', 'tensor_parallel_size': 2, 'pipeline_parallel_size': 2}
      NotImplementedError: Pipeline parallelism is not supported for this model. Supported models implement the `SupportsPP` interface.
    says: --tensor-parallel-size 4
  - 'NotImplementedError: Pipeline parallelism is only supported through AsyncLLMEngine as performance will be severely degraded otherwise.'
  - 'NotImplementedError: Pipeline parallelism is not supported yet.'
  - log: |
      $ vllm serve acme/tern -pp 2 --speculative-config '{"method": "mtp"}'
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.27.0
      AttributeError: 'GPUModelRunner' object has no attribute 'drafter'
    says: [--tensor-parallel-size 2, 0.30.0, remove --speculative-config]
near_misses:
  - 'NotImplementedError: LoRA is not supported for this model.'
  - "AttributeError: 'GPUModelRunner' object has no attribute 'drafter'"
