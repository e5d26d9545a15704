id: hub-token-invalid
title: The Hugging Face token is invalid or has expired
category: model-access
confidence: high
match:
  - message: 'Invalid credentials in Authorization header|Invalid user token|User Access Token "[^"]*" is expired'
  - message: 'Authorization header is correct, but the token seems invalid|The token from \w+ environment variable is invalid'
  - exception: 'HfHubHTTPError|RepositoryNotFoundError|GatedRepoError'
    stated_by: '^(?:Invalid credentials in Authorization header|Invalid user token|User Access Token "[^"]*" is expired)'
  - exception: LocalTokenNotFoundError
  - message: '(?:Illegal|Invalid) header value b?.Bearer'
    frame: 'huggingface_hub/'
refines: [gated-repository, repository-not-found, model-config-not-found, hub-unreachable]
explanation: The Hub client has no token that works. A bad token fails even for public models.
fixes:
  - summary: Put a new read token in `HF_TOKEN` where vLLM runs; that variable overrides a saved login.
    steps: hf auth whoami
    caveat: Before huggingface_hub 0.34 the command is `huggingface-cli whoami`.
  - summary: For a public model, send no token.
    set: {HF_HUB_DISABLE_IMPLICIT_TOKEN: '1'}
    remove: [HF_TOKEN, --hf-token]
references:
  - https://github.com/sillsdev/silnlp/issues/791
examples:
  - |
    huggingface_hub.errors.RepositoryNotFoundError: 401 Client Error. Repository Not Found for url: https://huggingface.co/acme/tern-7b/resolve/main/config.json. Invalid credentials in Authorization header
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/huggingface_hub/utils/_http.py", line 90, in hf_raise_for_status
    huggingface_hub.errors.RepositoryNotFoundError: 401 Client Error.

    Repository Not Found for url: https://huggingface.co/acme/tern-7b/resolve/main/config.json.
    User Access Token "ci" is expired
  - |
    ValueError: The token from HF_TOKEN environment variable is invalid.
  - |
    huggingface_hub.errors.LocalTokenNotFoundError: Token is required (`token=True`), but no token found.
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/huggingface_hub/utils/_http.py", line 90, in hf_raise_for_status
    httpx.LocalProtocolError: Illegal header value b'Bearer '
near_misses:
  - |
    huggingface_hub.errors.RepositoryNotFoundError: 401 Client Error. Invalid username or password.
