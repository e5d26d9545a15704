id: neuron-out-of-memory
title: The Neuron device ran out of memory
category: gpu-memory
match:
  message: '(?:nrt_tensor_allocate|nrt_load\w*) status=4\b|Failed to alloc DEVICE memory|NRT_RESOURCE\b'
explanation: Each core holds its share of the weights, and a KV cache for `--max-num-seqs` sequences of the full `--max-model-len`.
fixes:
  - summary: Lower `--max-num-seqs` and `--max-model-len`; the cache grows with their product.
  - summary: Split the model over more Neuron cores, with a larger `--tensor-parallel-size`.
references:
  - https://github.com/vllm-project/vllm/issues/12443
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/worker/neuron_worker.py
examples:
  - 'RuntimeError: nrt_tensor_allocate status=4 message="Allocation Failure"'
near_misses:
  - 'RuntimeError: Failed to alloc HOST memory for the tensor'
