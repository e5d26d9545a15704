id: tokenizer-files-missing
title: The tokenizer's files are missing or unreadable
category: model-access
confidence: high
match:
  - message: 'Can.t load tokenizer for|Unable to load vocabulary from file'
  - message: '^not a string$|expected str, bytes or os\.PathLike object, not NoneType|.NoneType. object has no attribute .endswith|stat: path should be string.{1,60}not NoneType|Not found: "None"'
    frame: 'transformers/.*tokeniz|transformers_modules/.*tokeniz'
  - message: 'sentencepiece_processor\.cc.{0,40}ParseFromArray|could not parse ModelProto from'
  - exception: JSONDecodeError
    frame: 'tokenization_\w+\.py:_?from_pretrained'
  - message: 'Couldn.t instantiate the backend tokenizer from one of'
explanation: transformers found no usable vocabulary (`tokenizer.json`, `tokenizer.model` or `vocab.json`) with the model. Partial downloads and fine-tuning checkpoints often lack it.
fixes:
  - summary: Fetch the tokenizer's files with `git lfs pull` in the model's folder, or download them again; one is a Git LFS stub or empty.
    when: {message: '~line 1 column 1 \(char 0\)'}
  - summary: Take the tokenizer from a complete copy or from the base model, with `--tokenizer`.
  - summary: If the repository has only Mistral's `tekken.json`, use Mistral's tokenizer.
    when: {model: '~(?i)(?:mi[sx]|mini|magi|dev|code|pix|vox)s?tral'}
    set: {--tokenizer-mode: mistral}
  - summary: Download the `tokenizer*`, `vocab*` and `merges*` files into the model's folder.
references:
  - https://github.com/vllm-project/vllm/issues/21122
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/transformers/models/llama/tokenization_llama.py", line 90, in get_spm_processor
      File "/venv/site-packages/sentencepiece/__init__.py", line 90, in LoadFromFile
    TypeError: not a string
  - |
    OSError: Can't load tokenizer for '/srv/tern'.
  - |
    RuntimeError: Internal: could not parse ModelProto from /srv/tern/tokenizer.model
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/transformers/tokenization_utils_base.py", line 90, in _from_pretrained
    json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
  - |
    ValueError: Couldn't instantiate the backend tokenizer from one of:
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/transformers/tokenization_utils_base.py", line 50, in _from_pretrained
      json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
    says: 'git lfs pull'
near_misses:
  - |
    TypeError: expected str, bytes or os.PathLike object, not NoneType
