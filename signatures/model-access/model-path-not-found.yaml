id: model-path-not-found
title: The model's path does not exist
category: model-access
confidence: high
match:
  - message: 'Repo id must (?:be in the form|use alphanumeric chars).{1,260}?: ''(?P<path>[^'']*)'''
  - message: 'Incorrect path_or_model_id: ''(?P<path>[^'']*)'''
  - message: 'Repo id must (?:be in the form|use alphanumeric chars)|You have either provided a non-existent path'
  # Offline, a folder that is not there is looked for in the Hub's cache. These names are no Hub owner's.
  - message: 'Cannot find an appropriate cached snapshot folder'
    frame: ':get_model_path$'
    when: {model: '~^(?:[./~]|(?:models?|checkpoints?|ckpts?|outputs?|weights|saves)/)'}
    unless: {tokenizer: set}
refines: [model-not-cached, model-config-not-found, config-file-unreadable, tokenizer-files-missing, processor-files-missing]
compute: meant_model_name
explanation: vLLM found no such folder, and so took the name for a Hugging Face repository. The error is about that second attempt.
details:
  - text: The name was `{path}`.
    when: {path: '~\S'}
  - text: The name was empty, as from a shell variable that is not set.
    when: {path: '~^$'}
  - text: The name was `{model}`. If that is a repository after all, it is not in the offline cache.
    when: {message: '~cached snapshot'}
  - text: Nothing expands `~` or `$NAME` inside quotes or Python strings.
    when: {path: '~[~$]'}
fixes:
  - summary: Give the folder's plain path, without `file://` or `model=` before it.
    when: {path: '~^(?:file://|model=)', meant_name: [unset, '~^models?/']}
  - summary: Name the model `{meant_name}`, with nothing before or after that.
    unless: {is_another_options: set, meant_name: '~^(?:models?|checkpoints?|ckpts?|outputs?|weights|saves)/'}
  - summary: Set the variable that holds the model's name, or write the name itself; vLLM got an empty one.
    when: {path: '~^$'}
  - summary: Write the model's name or absolute path itself in place of `{path}`. Quotes, a `--config` file and a container's list of arguments leave `~` and `$NAME` unexpanded.
    when: {path: '~^~|\$'}
    unless: {is_another_options: set}
  - summary: Give the model's Hugging Face name, `owner/name`, or its folder. `{path}` is written as Ollama names models; a branch or tag goes into `--revision`.
    when: {path: '~^[\w./-]{2,}:[\w.-]+$'}
  - summary: Correct the model path; give the absolute path of the folder that holds `config.json`.
    unless: {is_another_options: set}
  - summary: Correct `{path}`; give the folder's absolute path.
    when: {is_another_options: set}
  - summary: In a container or on a cluster, mount the folder on every node, and give its path as seen from inside.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/engine/arg_utils.py
examples:
  - log: |
      huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '~/ckpt/tern'. Use `repo_type` argument if needed.
    says: ['`~/ckpt/tern`', Nothing expands]
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      INFO 03-02 10:00:00 [utils.py:90] non-default args: {'model': 'checkpoints/tern'}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/transformers_utils/repo_utils.py", line 90, in get_model_path
      huggingface_hub.errors.LocalEntryNotFoundError: Cannot find an appropriate cached snapshot folder for the specified revision on the local disk and outgoing traffic has been disabled.
    says: '`checkpoints/tern`'
  - |
    OSError: Incorrect path_or_model_id: '/srv/tern'. Please provide either the path to a local folder or the repo_id of a model on the Hub.
  - |
    AssertionError: You have either provided a non-existent path: /srv/a/tern or an invalid HF Hub repo id.
  - log: |
      huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': 'https://huggingface.co/acme/chat-7b/tree/main'.
    says: 'Name the model `acme/chat-7b`'
  - log: |
      huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '"acme/chat-7b"'.
    says: 'Name the model `acme/chat-7b`'
  - log: |
      huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': 'chat:7b'.
    says: 'Ollama'
  - log: |
      huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '~/chat-7b'.
    says: 'unexpanded'
  - log: |
      huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': ''.
    says: 'got an empty one'
  - log: |
      $ vllm serve acme/chat-7b --tokenizer /srv/tok/v2
      huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '/srv/tok/v2'.
    says: '`--tokenizer`'
    never_says: 'Correct the model path'
  - log: |
      HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': 'file:///srv/m'.
    says: 'without `file://`'
near_misses:
  - |
    INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
    INFO 03-02 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern'}
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/transformers_utils/repo_utils.py", line 90, in get_model_path
    huggingface_hub.errors.LocalEntryNotFoundError: Cannot find an appropriate cached snapshot folder for the specified revision on the local disk and outgoing traffic has been disabled.
