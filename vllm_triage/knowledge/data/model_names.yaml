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
  mistral: '^layers\.\d+\.(?:attention\.w[qkvo]\.|attention_norm|feed_forward\.w\d\.)|^tok_embeddings'
  quantized: 'qweight|qzeros|g_idx|absmax|SCB|quant_(?:map|state)|\.scales$|weight_(?:packed|shape|zero_point|format|scale)|(?:input|\b[kv]|kv)_scale'
