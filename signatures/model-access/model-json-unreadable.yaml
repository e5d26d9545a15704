id: model-json-unreadable
title: One of the model's JSON files is empty or damaged
category: model-access
match:
  - exception: JSONDecodeError
    raised_in: 'vllm/(?:transformers_utils/(?:config|repo_utils)|model_executor/model_loader/weight_utils)\.py'
  # pydantic keeps only the message.
  - message: '^Expecting value: line 1 column 1 \(char 0\)'
    raised_in: 'pydantic/|:create_model_config$'
    frame: ':create_model_config$'
explanation: The error does not name the file. A clone made without Git LFS, or an interrupted download, leaves such files.
fixes:
  - summary: In the model's folder, find the file that does not parse, and download it again.
    steps: for f in *.json; do python -m json.tool "$f" >/dev/null || echo "$f"; done
references:
  - https://github.com/vllm-project/vllm/issues/26161
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/model_loader/weight_utils.py
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/model_loader/weight_utils.py", line 90, in filter_duplicate_safetensors_files
      File "/usr/lib/python3.12/json/decoder.py", line 90, in raw_decode
    json.decoder.JSONDecodeError: Expecting value: line 2 column 1 (char 1)
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/engine/arg_utils.py", line 90, in create_model_config
      File "/venv/site-packages/pydantic/_internal/_dataclasses.py", line 90, in __init__
    pydantic_core._pydantic_core.ValidationError: 1 validation error for ModelConfig
      Value error, Expecting value: line 1 column 1 (char 0) [type=value_error, input_type=ArgsKwargs]
near_misses:
  - |
    Traceback (most recent call last):
      File "/srv/client.py", line 90, in main
      File "/usr/lib/python3.12/json/decoder.py", line 90, in raw_decode
    json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
