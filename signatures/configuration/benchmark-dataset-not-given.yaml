id: benchmark-dataset-not-given
title: The benchmark has no source for its data set
category: configuration
confidence: high
match:
  message: '^dataset_path must be provided|^Unsupported dataset path: None'
explanation: vLLM does not download this kind of data set by itself.
fixes:
  - summary: Give the data set's file, or for `hf` a name that the message lists, with `--dataset-path`.
  - summary: Have the benchmark make up its prompts, with `--dataset-name random`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/benchmarks/datasets/datasets.py
examples:
  - |
    ValueError: dataset_path must be provided for loading data.
near_misses:
  - |
    ValueError: In my_loader, dataset_path must be provided as text.
