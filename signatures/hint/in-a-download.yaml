id: in-a-download
title: The model's files could not be fetched or opened
role: hint
category: model-access
rank: 32
match:
  - raised_in: '-packages/(?:huggingface_hub|modelscope|runai_model_streamer\w*|hf_xet|botocore)/|transformers/utils/hub\.py'
  - exception: 'SafetensorError|UnpicklingError'
  - exception: FileNotFoundError
    frame: 'model_loader/|transformers_utils/|vllm/lora/|-packages/(?:transformers|safetensors)/'
  - message: '(?i)find any model weights|(?:failed to|error) download|repository ID|repo id|No supported config format|gated repo|offline mode'
  - frame: ':parse_safetensors_file_metadata'
fixes:
  - summary: If the model is a local folder, correct its path. If it is on the Hub, download it by itself first, and give vLLM that folder.
    when: {raised_by: [huggingface_hub, modelscope, hf_xet]}
    unless: {model: '~^[./~]', exception: [GatedRepoError, RepositoryNotFoundError, HFValidationError]}
references:
  - https://github.com/vllm-project/vllm/issues/13451
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/huggingface_hub/file_download.py", line 9, in fetch
    OSError: an odd thing happened
  - |
    safetensors.SafetensorError: an odd thing happened
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/lora/models.py", line 9, in read
      FileNotFoundError: an odd thing happened
    never_says: Download
  - |
    RuntimeError: failed to download the flux table
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/transformers_utils/utils.py", line 9, in parse_safetensors_file_metadata
    ValueError: an odd thing happened
near_misses:
  - |
    RuntimeError: cannot find any model of that size
