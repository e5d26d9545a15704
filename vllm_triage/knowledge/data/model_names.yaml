# What the name of a model or of a tensor gives away.

# The owner of each family's original repositories, by how their names begin. Quantized copies keep the name.
publishers:
  Qwen: Qwen
  gemma-: google
  Llama-3.2-: meta-llama
  Llama-3.3-: meta-llama
  Llama-4-: meta-llama
  Mistral-Small-: mistralai
  DeepSeek-: deepseek-ai

# Variants that the publisher names differently, or does not have.
renamed_variant: '-(?:qat|dynamic|unsloth|\d+K|1M)$'

# The kind of checkpoint that a tensor's name comes from. The first that fits wins.
tensor_kinds:
  peft: '^base_model|lora_[AB]|base_layer'
  wrapped: '^(?:module|_orig_mod|pretrained_model)\b|_wrapped_module'
  critic: '^(?:v_head|value_head)\b'
  bundled: '^(?:(?:model|optimizer)_)?state_dict$|^(?:epoch|global_step|optimizer)$'
  repeated: '\b(\w+_model)\.\1\.'
  mistral: '^layers\.\d+\.(?:attention\.w[qkvo]\.|attention_norm|feed_forward\.w\d\.)|^tok_embeddings'
  quantized: 'qweight|qzeros|g_idx|absmax|SCB|quant_(?:map|state)|\.scales$|_proj_(?:packed|scale)|weight_(?:packed|shape|zero_point|format|scale)|(?:input|\b[kv]|kv)_scale'

# The tool parser of each family, by a pattern for its models' names. The first that fits wins.
tool_parsers:
  # Fine-tunes and distillations that are named after a base model whose format they do not keep.
  'distill|nemotron|deepseek.*qwen': null
  'hermes-[23]|qwen2\.5-(?!coder|vl|math)|qwq|qwen3-(?!coder)': hermes
  'qwen3-coder|qwen3\.[56]': qwen3_coder
  'llama-?3[._][123]': llama3_json
  'llama-?4-': llama4_pythonic
  'mistralai/': mistral
  'gpt-oss': openai
  'gemma-4': gemma4
  'glm-4\.[56](?!v)': glm45
  'glm-4\.7': glm47
  'kimi-k2': kimi_k2
  'minimax-m2': minimax_m2
  'deepseek-v4-': deepseek_v4
