id: quantization-scheme-unsupported
title: vLLM can't run the way this checkpoint was quantized
category: model-support
confidence: high
match:
  - message: 'For FP8 Fused MoE layers?, (?:only per-tensor|we require)|No compressed-tensors compatible scheme was found|Unsupported FusedMoe scheme'
  - message: 'Unable to find matching target for .{1,200} in the compressed-tensors config|Found (?:a )?different quantization schemes for|Sparsity support has been removed from compressed-tensors'
  - message: 'Unsupported quantization config: bits=|ModelOpt currently only supports|weight quantization is supported for (?:AWQ|GPTQ)'
  - message: 'Only support (?:per-tensor|symmetric) scaling factor for compressed-tensors|Currently supported kv cache quantization is'
  - message: 'Marlin does not support (?:weight_bits|group_size) =|Detected some but not all shards of'
  - message: 'validation errors? for Quantization(?:Args|Config|Scheme)\b'
explanation: It knows the method, but not this combination of bit width, grouping, scales and layers.
details:
  - text: vLLM fuses `q_proj`, `k_proj` and `v_proj`, and also `gate_proj` and `up_proj`, so each group must be quantized alike.
    when: {message: '~different quantization schemes|some but not all shards'}
  - text: The checkpoint was probably written by a newer compressed-tensors than this vLLM uses.
    when: {message: '~validation error'}
fixes:
  - summary: Upgrade vLLM, and with it compressed-tensors; or, if the message refuses keys that are null, delete them from `quantization_config` in `config.json`.
    when: {message: '~validation error'}
  - summary: If `hf_quant_config.json` says `MIXED_PRECISION`, upgrade to vLLM 0.17.0 or later, which reads it.
    when: {message: '~ModelOpt currently only'}
    upgrade_to: 0.17.0
  - summary: Upgrade to vLLM 0.8.4 or later, which takes per-channel FP8 scales in expert layers.
    when: {message: '~only per-tensor scales.*channel'}
    upgrade_to: 0.8.4
  - summary: Quantize the model again, with the layers of each fused group all in one scheme or all in the ignore list.
    when: {message: '~different quantization schemes'}
  - summary: Use the 16-bit model, or another quantization of it (FP8, or 4-bit AWQ or GPTQ with groups of 128).
  - summary: Use the vLLM version that the checkpoint's card names.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/16474
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/layers/quantization/compressed_tensors/compressed_tensors.py
  - https://github.com/vllm-project/vllm/issues/37854
examples:
  - log: 'ValueError: Found different quantization schemes for the shards of model.layers.0.qkv_proj.'
    says: all in one scheme
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.8.2
      ValueError: For FP8 Fused MoE layers, only per-tensor scales for weights and activations are supported. Found strategy='channel'
    says: 0.8.4
  - |
    NotImplementedError: No compressed-tensors compatible scheme was found.
  - |
    ValueError: Unable to find matching target for lm_head in the compressed-tensors config.
  - |
    ValueError: Unsupported quantization config: bits=3, sym=False
  - log: |
      ValueError: Detected some but not all shards of model.layers.0.self_attn.qkv_proj are quantized.
    says: 'quantized alike'
  - log: |
      pydantic_core._pydantic_core.ValidationError: 1 validation error for QuantizationArgs
      scale_dtype
        Extra inputs are not permitted [type=extra_forbidden, input_value=None, input_type=NoneType]
    says: 'newer compressed-tensors'
  - |
    ValueError: Currently supported kv cache quantization is num_bits=8, type=float
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.16.0
      ValueError: ModelOpt currently only supports: ['FP8', 'NVFP4'] quantizations in vLLM.
    says: '0.17.0'
  - log: |
      pydantic_core._pydantic_core.ValidationError: 1 validation error for QuantizationScheme
      weights.scale_dtype
        Extra inputs are not permitted [type=extra_forbidden, input_value=None, input_type=NoneType]
    says: 'delete them'
near_misses:
  - |
    RuntimeError: Quantization scheme is not supported for the current GPU. Min capability: 80. Current capability: 75.
