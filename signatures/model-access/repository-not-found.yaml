id: repository-not-found
title: No such model is on disk or visible on the Hub
category: model-access
confidence: high
match:
  - message: 'Repository Not Found for url:? \S+?//[^/\s]+/(?:api/models/)?(?P<repo>[\w.-]+(?:/(?!resolve/|tree/|revision/)[\w.-]*\w)?)'
  - message: '(?:^|\s)(?P<repo>\S+) is not a local folder and is not a valid model identifier'
  - exception: RepositoryNotFoundError
    stated_by: 'Repository Not Found for url:? \S+?//[^/\s]+/(?:api/models/)?(?P<repo>[\w.-]+(?:/(?!resolve/|tree/|revision/)[\w.-]*\w)?)'
  - exception: RepositoryNotFoundError
  - message: '^(?P<repo>[\w.-]+/[\w.-]+)\S* \(repository not found\)'
  - message: 'The (?:request )?model:? (?P<repo>\S+) does not exist'
    frame: 'modelscope/'
refines: model-config-not-found
collect: '^Namespace\(.{0,40}(?P<is_benchmark>bench_type=.serve)'
explanation: The name is no folder here, and the hub shows no repository by it. A private repository looks the same to a client without access.
details:
  - The name was `{repo}`.
fixes:
  - summary: Give the benchmark the model's own name or folder with `--tokenizer`; it loads a tokenizer by `--model`, which may be only a served name.
    when: {is_benchmark: set}
  - summary: Correct the name to the exact `owner/name` on the model's page, or to a folder's absolute path.
  - summary: If the repository is private, put a token that can read it in `HF_TOKEN` where vLLM runs.
references:
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/transformers_utils/config.py
examples:
  - log: |
      OSError: acme/tren-7b is not a local folder and is not a valid model identifier listed on 'https://huggingface.co/models'
    says: '`acme/tren-7b`'
  - log: |
      huggingface_hub.errors.RepositoryNotFoundError: 404 Client Error. Repository Not Found for url: https://huggingface.co/tern/resolve/main/config.json.
    says: '`tern`'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/huggingface_hub/utils/_http.py", line 90, in hf_raise_for_status
    huggingface_hub.errors.RepositoryNotFoundError: 404 Client Error.

    Repository Not Found for url: https://huggingface.co/acme/tern-7b/resolve/main/config.json.
  - |
    huggingface_hub.errors.RepositoryNotFoundError: 401 Client Error.
  - |
    FileNotFoundError: acme/tern-7b (repository not found)
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/modelscope/hub/errors.py", line 90, in handle_http_response
    requests.exceptions.HTTPError: The request model: acme/tern-7b does not exist!
near_misses:
  - |
    huggingface_hub.errors.RevisionNotFoundError: 404 Client Error. Revision Not Found for url: https://huggingface.co/acme/tern-7b/resolve/v9/config.json.
