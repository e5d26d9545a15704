id: in-weight-loading
title: Loading the checkpoint failed
role: hint
category: weights
rank: 36
match:
  - frame: ':(?:_?load_weights|\w*weight_loader\w*|load_\w+_weight|from_local_checkpoint|from_lora_tensors|init_static_loras)$'
  - message: 'not initialized from checkpoint|no module or parameter named|size mismatch for'
fixes:
  - summary: The checkpoint's layer is quantized, and vLLM built it otherwise. Check that `config.json` has `quantization_config` at its top level, or name the method with `--quantization`.
    when: {phase: loading-weights, message: '~\.(?:qweight|qzeros|g_idx|weight_packed)\b'}
    unless: {quantization: set}
  - summary: If the checkpoint was converted, merged or edited, check that its `config.json` belongs to these weights, and try the publisher's original.
    when: {phase: loading-weights}
  - summary: If it is the publisher's own, try the newest vLLM, unless you have it; loaders keep learning new layouts.
    when: {phase: loading-weights}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/cli/README.md
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/flux.py", line 9, in load_weights
      ValueError: no place for flux.qweight
    says: quantization_config
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/llama.py", line 9, in load_weights
    TypeError: an odd thing happened
  - |
    RuntimeError: size mismatch for flux.weight
near_misses:
  - |
    RuntimeError: size mismatch in the flux
