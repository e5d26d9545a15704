id: length-beyond-training
title: The server allows longer sequences than the model was made for
role: warning
category: configuration
match:
  message: '^User-specified max_model_len \(\d+\) is greater than the derived max_model_len \(\w+=(?P<trained_length>\d+)'
explanation: A request that passes {trained_length} tokens gets nonsense, or crashes the engine.
fixes:
  - summary: Keep to the model's length, unless its card gives a RoPE scaling for more.
    lower: {--max-model-len: '{trained_length}'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
examples:
  - log: |
      WARNING 10-01 08:00:00 [flux.py:9] User-specified max_model_len (9000) is greater than the derived max_model_len (max_position_embeddings=4096 or so)
    says: --max-model-len 4096
near_misses:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] User-specified max_model_len (9000) is greater than the flux
