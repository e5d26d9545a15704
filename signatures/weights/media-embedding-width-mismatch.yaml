id: media-embedding-width-mismatch
title: The media embeddings are not as wide as the language model's
category: weights
confidence: medium
refines: multimodal-placeholder-mismatch
match:
  message: 'value tensor of shape \[(?P<rows>\d+), (?P<given>\d+)\] cannot be broadcast to indexing result of shape \[(?P=rows), (?P<wanted>\d+)\]'
  frame: ':_?merge_(?:multimodal|vision)_embeddings'
explanation: There is one embedding for each placeholder, but each has {given} values where the language model takes {wanted}.
fixes:
  - summary: If you send embeddings yourself, make them with this very model, after its projector.
    when: {--enable-mm-embeds: set}
  - summary: Serve a checkpoint whose encoder and projector were made for its language model. A merged or converted one may mix two sizes of a model.
references:
  - https://github.com/vllm-project/vllm/blob/v0.36.0/vllm/model_executor/models/utils.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/utils.py", line 90, in _merge_multimodal_embeddings
      RuntimeError: shape mismatch: value tensor of shape [576, 64] cannot be broadcast to indexing result of shape [576, 96]
    says: [64 values, Serve a checkpoint]
    never_says: If you send embeddings
  - log: |
      $ vllm serve acme/tern-vl --enable-mm-embeds
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/utils.py", line 90, in _merge_multimodal_embeddings
      RuntimeError: shape mismatch: value tensor of shape [576, 64] cannot be broadcast to indexing result of shape [576, 96]
    says: If you send embeddings
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/utils.py", line 90, in _merge_multimodal_embeddings
    RuntimeError: shape mismatch: value tensor of shape [576, 64] cannot be broadcast to indexing result of shape [10, 64]
