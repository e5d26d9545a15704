id: harmony-vocabulary-unavailable
title: The vocabulary for gpt-oss could not be downloaded
category: model-access
confidence: high
match:
  message: 'error downloading or loading vocab file'
explanation: The Harmony library fetches its vocabulary from OpenAI's storage, apart from the model's files, so this fails without internet access even when the model is local.
fixes:
  - summary: Put `o200k_base.tiktoken` in a folder, and name that folder in `TIKTOKEN_ENCODINGS_BASE` where vLLM runs.
    steps:
      - curl --create-dirs -o encodings/o200k_base.tiktoken https://openaipublic.blob.core.windows.net/encodings/o200k_base.tiktoken
      - export TIKTOKEN_ENCODINGS_BASE="$PWD/encodings"
  - summary: Upgrade to vLLM 0.32.0 or later, whose Harmony library has the vocabulary built in.
    upgrade_to: 0.32.0
references:
  - https://github.com/vllm-project/vllm/issues/22525
  - https://github.com/openai/harmony/issues/95
examples:
  - |
    openai_harmony.HarmonyError: error downloading or loading vocab file: failed to download or load vocab file
near_misses:
  - |
    RuntimeError: error downloading or loading the dataset
