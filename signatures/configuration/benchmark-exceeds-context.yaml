id: benchmark-exceeds-context
title: The benchmark's requests do not fit the context length
category: configuration
confidence: high
match:
  message: '^Please ensure that max_model_len is greater than the sum of'
explanation: Each request's input and output tokens must fit into the context length together.
fixes:
  - summary: Lower `--input-len` and `--output-len`, or the data set's own lengths.
  - summary: Or raise `--max-model-len` to the sum of the input and output lengths, if the model allows it.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/benchmarks/latency.py
examples:
  - log: |
      AssertionError: Please ensure that max_model_len is greater than the sum of input_len and output_len.
    says: raise `--max-model-len`
near_misses:
  - |
    AssertionError: Please ensure that max_model_len is greater than the block size.
