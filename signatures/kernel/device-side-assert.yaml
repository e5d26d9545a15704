id: device-side-assert
title: A check failed inside a GPU kernel
category: kernel
confidence: high
refines: [cublas-error, cutlass-error, nccl-cuda-error]
match:
  - message: 'device-side assert triggered'
    stated_by: 'thread: \[[\d,]+\] Assertion `(?P<assertion>.{1,300})` failed'
  - line: 'thread: \[[\d,]+\] Assertion `(?P<assertion>.{1,300})` failed'
  - message: 'device-side assert triggered'
compute: synchronous_launches
explanation: A kernel met a value that it can't accept, usually an index out of range. The process can't use the GPU after that.
details:
  - text: A prompt had more image or audio placeholders than there were embeddings to fill them.
    when: {assertion: '~totalElements <= srcSize'}
  - text: A look-up went past the end of a table, most often a token id beyond the vocabulary or a position beyond the trained length.
    when: {assertion: '~srcIndex < srcSelectDimSize|vectorized gather|index out of bounds: 0 <='}
  - text: A gather or scatter got an index out of range, as when a sampling parameter points outside the vocabulary.
    when: {assertion: '~idx_dim >= 0'}
  - text: The model's output held NaN or infinity.
    when: {assertion: '~probability tensor contains'}
  - text: The kernel's own `Assertion` line goes to stderr, and is not in this log.
    unless: {assertion: set}
fixes:
  - summary: Turn off asynchronous scheduling, which in this release hands the sampling penalties a placeholder for a token.
    when: {assertion: '~idx_dim >= 0', --async-scheduling: set}
    versions: '<0.11.1'
    remove: --async-scheduling
    basis: test
  - summary: Check that prompts hold exactly one placeholder for each item, and none in the user's own text.
    when: {assertion: '~totalElements <= srcSize'}
    basis: test
  - summary: Check that the tokenizer and any token ids that you send belong to this model, and that `--max-model-len` is within its trained length.
    when: {assertion: '~srcIndex < srcSelectDimSize|vectorized gather|index out of bounds: 0 <='}
    basis: test
  - summary: Check that `top_k`, and the token ids in prompts and `logit_bias`, are within the vocabulary.
    when: {assertion: '~idx_dim >= 0'}
    basis: test
  - summary: If the model was trained in bfloat16, run it so; float16 can overflow.
    when: {assertion: '~probability tensor contains'}
  - summary: Keep `--max-model-len` within the model's trained length.
    when: {VLLM_ALLOW_LONG_MAX_MODEL_LEN: set}
    remove: VLLM_ALLOW_LONG_MAX_MODEL_LEN
  - summary: Run without CUDA graphs and with synchronous launches, so that the traceback ends at the kernel at fault.
    changes_from: synchronous_launches
    caveat: This is slow, so use it only to find the fault.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/14181
  - https://github.com/vllm-project/vllm/issues/11931
examples:
  - log: |
      Indexing.cu:1255: indexSelectSmallIndex: block: [3,0,0], thread: [7,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
      RuntimeError: CUDA error: device-side assert triggered
    says: beyond the vocabulary
  - log: 'RuntimeError: CUDA error: device-side assert triggered'
    says: goes to stderr
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      INFO 06-10 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'async_scheduling': True}
      ScatterGatherKernel.cu:367: operator(): block: [0,0,0], thread: [0,0,0] Assertion `idx_dim >= 0 && idx_dim < index_size` failed.
    says: 'asynchronous scheduling'
near_misses:
  - 'RuntimeError: A host-side assert triggered in the loader'
