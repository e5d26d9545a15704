id: pipeline-parallel-unsupported
title: Pipeline parallelism is not available for this model or engine
category: parallelism
confidence: high
match:
  - message: 'Pipeline parallelism is (?P<by_model>not supported for this model|only supported for the following)'
  - message: 'Pipeline parallelism is only supported through (?P<offline>AsyncLLMEngine)'
  - message: 'Pipeline parallelism is not (?:yet implemented in v1|supported yet)|ExecutorWithExternalLauncher does not support pipeline parallelism'
compute: size_without_pipeline
explanation: The run asks for more than one pipeline stage, which this vLLM can't give it.
details:
  - text: The model's implementation can't be cut into stages.
    when: {by_model: set}
  - text: The check covers the draft model of speculative decoding too.
    when: {by_model: set, --speculative-config: set}
  - text: The V0 engine has pipelines only in the server and in `AsyncLLMEngine`, not in `LLM`.
    when: {offline: set}
fixes:
  - summary: Use the same {merged_tp} devices with tensor parallelism alone.
    set: {--tensor-parallel-size: '{merged_tp}', --pipeline-parallel-size: 1}
    caveat: The attention heads must divide by {merged_tp}, and across nodes this needs a fast network.
  - summary: Use one stage, and multiply `--tensor-parallel-size` by the number of stages that you had.
    unless: {merged_tp: set}
    set: {--pipeline-parallel-size: 1}
  - summary: If it is the draft model that lacks support, drop speculative decoding.
    when: {by_model: set, --speculative-config: set}
    remove: --speculative-config
  - summary: Run the model with `vllm serve`, and send it requests.
    when: {offline: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/engine/llm_engine.py
examples:
  - log: |
      INFO 10-01 08:00:00 [utils.py:233] non-default args: {'model': 'acme/tiny', 'tensor_parallel_size': 2, 'pipeline_parallel_size': 2}
      NotImplementedError: Pipeline parallelism is not supported for this model. Supported models implement the `SupportsPP` interface.
    says: --tensor-parallel-size 4
  - 'NotImplementedError: Pipeline parallelism is only supported through AsyncLLMEngine as performance will be severely degraded otherwise.'
  - 'NotImplementedError: Pipeline parallelism is not supported yet.'
near_misses:
  - 'NotImplementedError: LoRA is not supported for this model.'
