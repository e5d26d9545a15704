id: checkpoint-key-not-in-model
title: A tensor's name in the checkpoint does not match the model
category: weights
confidence: high
match:
  - message: 'There is no module or parameter named [''‘](?P<tensor>[^''’]*)'
  - message: '^Unexpected weight: (?P<tensor>\S+)|Attempted to load nested weight ''?(?P<tensor>[\w.]+)'
  - exception: KeyError
    message: '^[''‘](?P<tensor>[\w.]+)[''’]'
    statement: '(?:params?|state|weights?)_dict\[|named_param\w*\['
    frame: 'load_\w*weights?|load_model|model_loader'
  - exception: KeyError
    message: '^[''‘](?P<tensor>(?:\w+\.)+(?:w\d+_)?(?:weight|bias|qweight|qzeros|scales|g_idx|absmax|SCB|[kv]v?_scale|input_scale)(?:_\w+)?(?:\.\w+)*)[''’]'
    not_frame: 'vllm/lora/'
    when: {phase: [loading-weights, building-model, unset]}
  - message: '^''\w*(?:Linear|MoE|Experts|LMHead|Embedding)'' object has no attribute ''(?P<tensor>\w*(?:weight|scale|qzeros|g_idx)\w*)'''
    frame: ':load_weights$'
  - message: '^\w+ has no attribute `(?P<tensor>\w+)`'
    frame: ':load_weights$'
compute: tensor_kind
explanation: The loader found no counterpart for `{tensor}`.
details:
  - text: That is the name of a quantized tensor, so the checkpoint quantizes a layer that vLLM built another way.
    when: {tensor_kind: quantized}
  - text: The name is that of a PEFT model whose adapter was not merged.
    when: {tensor_kind: peft}
  - text: That is the value head which reinforcement learning adds, and generation does not use.
    when: {tensor_kind: critic}
  - text: That is an entry of a trainer's checkpoint, which holds the weights among other things.
    when: {tensor_kind: bundled}
  - text: The name repeats a prefix, so the tool that saved the checkpoint renamed its tensors twice.
    when: {tensor_kind: repeated}
  - text: The name has the prefix of a training wrapper.
    when: {tensor_kind: wrapped}
  - text: The name is in Mistral's own format, while the model was built from the Hugging Face config.
    when: {tensor_kind: mistral}
  - text: The checkpoint is a variant that this vLLM does not know, or its config or quantization settings do not describe its weights.
    when: {tensor_kind: plain}
fixes:
  - summary: Set `num_hidden_layers` back to the checkpoint's own number, in `config.json` or its overrides; the weights have more layers than it says.
    when: {tensor: '~^(?:model\.)?layers\.\d+$'}
  - summary: Merge the adapter (PEFT's `merge_and_unload()`) before saving, or serve the base model with `--enable-lora`.
    when: {tensor_kind: peft}
  - summary: If the folder has `adapter_model.safetensors` beside a whole model's weights, move that file out; vLLM loads every `*.safetensors` there.
    when: {tensor_kind: peft}
  - summary: Save the unwrapped model with `save_pretrained`, so that the names lose that prefix.
    when: {tensor_kind: wrapped}
  - summary: Save the language model alone (TRL's `model.pretrained_model`), or take the `{tensor}` tensors out of the weights.
    when: {tensor_kind: critic}
  - summary: Load the state dict from that file into the model, and save the model with `save_pretrained`.
    when: {tensor_kind: bundled}
  - summary: Save the checkpoint again with a newer transformers, or rename its tensors as the base model names them.
    when: {tensor_kind: repeated}
  - summary: Keep one set of weights in the folder. Remove `consolidated*.safetensors` if `model*.safetensors` are there too.
    when: {tensor_kind: mistral}
  - summary: Load the tokenizer, config and weights in Mistral's format.
    when: {tensor_kind: mistral}
    set: {--tokenizer-mode: mistral, --config-format: mistral, --load-format: mistral}
  - summary: Load it as a bitsandbytes checkpoint.
    when: {tensor: '~absmax|quant_(?:map|state)|SCB'}
    versions: '<0.28.0'
    set: {--quantization: bitsandbytes, --load-format: bitsandbytes}
  - summary: Load it as a bitsandbytes checkpoint.
    when: {model: '~(?i)bnb'}
    versions: '<0.8.4'
    set: {--quantization: bitsandbytes, --load-format: bitsandbytes}
  - summary: Install the plugin that reads bitsandbytes checkpoints.
    when: {tensor: '~absmax|quant_(?:map|state)|SCB'}
    versions: '>=0.28.0'
    steps: pip install vllm-bnb-plugin
  - summary: Name the method, since vLLM did not find it in the config.
    when: {tensor: '~qweight|qzeros|scales', model: '~(?i)awq', quantization: unset}
    set: {--quantization: awq}
    caveat: This needs a `quantization_config` in `config.json` or its text config.
  - summary: Check that `config.json` has the checkpoint's `quantization_config` at its top level; if it is nested, name the method with `--quantization`.
    basis: test
    when: {tensor_kind: quantized, quantization: unset}
  - summary: Check that the layers which `quantization_config` lists as skipped are exactly those stored in 16 bits, or use the unquantized model.
    basis: test
    when: {quantization: set}
  - summary: Use the vLLM version that the model's card names; a newer variant of a model often adds or renames tensors.
    when: {tensor_kind: [plain, quantized]}
  - summary: If the model was fine-tuned or quantized, compare its tensor names and `config.json` with the original's.
    basis: test
    when: {tensor_kind: plain}
references:
  - https://github.com/vllm-project/vllm/issues/11122
  - https://github.com/vllm-project/vllm/issues/1625
  - https://github.com/vllm-project/vllm/issues/4989
  - https://github.com/unslothai/unsloth/issues/1208
  - https://github.com/vllm-project/vllm/issues/40591
  - https://github.com/vllm-project/llm-compressor/issues/2568
examples:
  - log: |
      ValueError: There is no module or parameter named 'base_model' in TernForCausalLM
    says: merge_and_unload
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.6.6
      INFO 03-02 10:00:00 [utils.py:90] non-default args: {'model': 'acme/Tern-7B-AWQ'}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/llama.py", line 90, in load_weights
          param = params_dict[name]
      KeyError: 'layers.3.mlp.down_proj.qweight'
    says: --quantization awq
  - log: |
      KeyError: 'layers.0.attention.wk.weight'
    says: Mistral's own format
  - |
    ValueError: Attempted to load nested weight 'lm_head.weight.absmax' into a single parameter 'lm_head.weight'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/qwen3_5.py", line 90, in load_weights
    AttributeError: 'RoutedExperts' object has no attribute 'w2_weight'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/gemma4.py", line 90, in load_weights
          param = params_dict[name]
      KeyError: 'layers.0.moe.experts.0.down_proj_packed'
    says: 'quantized tensor'
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/qwen3_5.py", line 90, in load_weights
          param = params_dict[name]
      KeyError: 'language_model.language_model.layers.0.mlp.experts.w2_weight_packed'
    says: 'repeats a prefix'
  - log: |
      ValueError: There is no module or parameter named 'layers.30' in LlamaModel
    says: '`num_hidden_layers`'
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 9, in load_weights
        File "/venv/site-packages/torch/nn/modules/module.py", line 9, in get_submodule
      AttributeError: QKVParallelLinear has no attribute `base_layer`
    says: merge_and_unload
  - log: "ValueError: There is no module or parameter named 'v_head' in TernForCausalLM"
    says: [value head, language model alone]
    never_says: the model's card
  - log: "ValueError: There is no module or parameter named 'model_state_dict' in TernForCausalLM"
    says: [among other things, Load the state dict]
    never_says: the model's card
near_misses:
  - |
    AttributeError: There is no module or function named 'forward' in the plugin
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/llama.py", line 90, in forward
        param = params_dict[name]
    KeyError: 'model.layers.3.self_attn.attn'
