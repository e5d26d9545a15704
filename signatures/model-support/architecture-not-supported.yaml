id: architecture-not-supported
title: This vLLM has no implementation of `{refused}`
category: model-support
confidence: high
match:
  - message: 'Model architectures (?P<refused>\w+) are not supported for now'
    frame: '\b(?P<foreign_list>\w+_weight_loaders\.py)'
  - message: 'Model architectures? \[?[''"‘]?(?P<refused>\w+)\b[^\]]{0,200}?\]? (?:are|is) not supported for now'
  # Programs that embed vLLM catch this and log it in a format of their own.
  - line: '\b(?P<refused>\w+) has no vLLM implementation and the Transformers implementation is not compatible'
  - message: '\b(?P<refused>\w+) has no vLLM implementation(?! ?, falling back)'
  - message: 'The Transformers implementation of ''?(?P<refused>\w+)''? is not compatible with vLLM'
  - message: 'Cannot find model module\. ''?(?P<refused>\w+)''? is not a registered model'
  - message: 'Model architecture (?P<refused>\w+) was supported in vLLM until'
  - message: 'Model architecture (?P<refused>\w+) is not supported in-tree anymore\. Please install the plugin at (?P<plugin>\S+)'
compute: architecture_releases
explanation: vLLM picks the model's code by the `architectures` entry of `config.json`.
details:
  - The list that lacks it is in `{foreign_list}`, which belongs to a training framework and not to vLLM.
  - text: vLLM {wanted_releases} had this one; later releases dropped it.
    when: {support: earlier}
  - text: vLLM {vllm_version} does have this one, so the refusal comes from another installed vLLM, a tool with its own list, or a model that failed to import.
    when: {support: present}
  - text: No release that this tool knows has it by that name.
    when: {support: never}
fixes:
  - summary: Let vLLM choose the model's implementation.
    when: {--model-impl: transformers, support: present}
    remove: --model-impl
  - summary: Correct `architectures` in `--hf-overrides`, or drop it; it names `{refused}`.
    when: {--hf-overrides: '~architectures', support: never}
    versions: '>=0.6.4'
  - summary: Upgrade the training framework to a release that supports this model.
    when: {foreign_list: set}
  - summary: Install the plugin that now provides it, {plugin}
  - summary: Use vLLM {wanted_releases}, which has `{known_architecture}`.
    steps: pip install {requirement}
  - summary: Use vLLM {wanted_releases}, which has `{known_architecture}`.
    when: {requirement: unset}
  - summary: Check which vLLM this environment imports, and read any import error further up the log.
    basis: test
    when: {support: present}
    steps: python -c 'import vllm; print(vllm.__version__, vllm.__file__)'
  - summary: If the checkpoint is a whole `{full_architecture}`, correct `architectures` in its `config.json` to that.
    unless: {refused: '~Classification$|Reward'}
  - summary: If the model is a renamed copy of a supported one, correct `architectures` in its `config.json`.
    when: {support: never, full_architecture: unset}
  - summary: Run it as a classifier that vLLM derives from `{full_architecture}`.
    when: {refused: '~ForSequenceClassification$'}
    set: {--runner: pooling, --convert: classify}
  - summary: Try the model's Transformers implementation.
    basis: test
    when: {support: [never, earlier], message: '~not supported for now|until'}
    versions: '>=0.7.2'
    set: {--model-impl: transformers}
  - summary: Look on the model's card for a plugin or a vLLM build that adds it.
    basis: test
    when: {support: never}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/models/registry.py
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/model_executor/model_loader/utils.py
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.7.3
      ValueError: Model architectures ['Qwen3ForCausalLM'] are not supported for now.
    says: [Use vLLM 0.8.4 or later, "pip install 'vllm>=0.8.4'"]
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.12.0
      ValueError: Model architecture MllamaForConditionalGeneration was supported in vLLM until v0.10.2, and is not supported anymore.
    says: Use vLLM 0.6.2 to 0.10.2
  - log: |
      ValueError: Qwen2VLModel has no vLLM implementation and the Transformers implementation is not compatible with vLLM.
    says: Qwen2VLForConditionalGeneration
    never_says: Use vLLM
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/verl/third_party/vllm/dtensor_weight_loaders.py", line 90, in _get_model_weight_loader
      ValueError: Model architectures Qwen3ForCausalLM are not supported for now.
    says: 'training framework'
  - |
    ValueError: The Transformers implementation of 'TernForCausalLM' is not compatible with vLLM.
  - |
    ValueError: Cannot find model module. 'TernForCausalLM' is not a registered model in the Transformers library
  - log: |
      ValueError: Model architecture BartModel is not supported in-tree anymore. Please install the plugin at https://github.com/vllm-project/bart-plugin if you want to use this model architecture.
    says: 'bart-plugin'
  - |
    [info] start-up ended early - TernModel has no vLLM implementation and the Transformers implementation is not compatible with vLLM.
  - |
    ValueError: TernModel has no vLLM implementation. Set VLLM_USE_V1=0 to use the Transformers fallback.
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.35.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'model_impl': 'transformers'}
      ValueError: The Transformers implementation of 'BloomForCausalLM' is not compatible with vLLM.
    says: Let vLLM choose
near_misses:
  - |
    ERROR 03-04 10:00:00 [utils.py:78] TernForCausalLM has no vLLM implementation, falling back to Transformers implementation.
