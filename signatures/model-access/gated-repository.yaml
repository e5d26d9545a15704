id: gated-repository
title: The model is gated, and this run has no access to it
category: model-access
confidence: high
match:
  - message: 'Cannot access gated repo for url \S+?//[^/\s]+/(?:api/models/)?(?P<repo>[\w.-]+/[\w.-]*\w)'
  - message: 'You are trying to access a gated repo|Access to model \S+ is restricted|enable access to public gated repositories'
  # The Hub's explanation comes after a blank line.
  - exception: GatedRepoError
    stated_by: 'Cannot access gated repo for url \S+?//[^/\s]+/(?:api/models/)?(?P<repo>[\w.-]+/[\w.-]*\w)'
  - exception: GatedRepoError
refines: [repository-not-found, model-config-not-found, hub-unreachable]
collect:
  - 'Your request to access model \S+ (?:has been|is) (?P<review>rejected|awaiting)'
  - '(?P<status>40[13]) Client Error'
explanation: The Hugging Face Hub gives its files only to accounts that the model's authors have let in.
details:
  - text: The authors rejected this account's request.
    when: {review: rejected}
  - text: This account's request is still waiting for their review.
    when: {review: awaiting}
  - text: Status 401 means that no valid token reached vLLM.
    when: {status: 401, review: unset}
  - text: Status 403 means that a token was sent, and that it or its account lacks access.
    when: {status: 403, review: unset}
fixes:
  - summary: Use the token of an account that has been granted access, or a local copy of the model.
    when: {review: set}
  - summary: Accept the terms on the model's Hub page, and put that account's token in `HF_TOKEN` where vLLM runs (`docker run -e HF_TOKEN`).
    when: {review: unset}
  - summary: If the token is fine-grained, give it read access to public gated repositories.
    when: {review: unset}
    unless: {status: 401}
  - summary: Test the access from the same environment.
    basis: test
    steps: hf download {repo} config.json
    caveat: Before huggingface_hub 0.34 the command is `huggingface-cli`.
references:
  - https://github.com/vllm-project/vllm/issues/13451
examples:
  - log: |
      huggingface_hub.errors.GatedRepoError: 401 Client Error. Cannot access gated repo for url https://huggingface.co/acme/tern-7b/resolve/main/config.json.
    says: [no valid token, hf download acme/tern-7b config.json]
    never_says: fine-grained
  - log: |
      OSError: You are trying to access a gated repo.
      Your request to access model acme/tern-7b has been rejected by the repo's authors.
    says: rejected
    never_says: Accept the terms
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/huggingface_hub/utils/_http.py", line 90, in hf_raise_for_status
      huggingface_hub.errors.GatedRepoError: 403 Client Error.

      Cannot access gated repo for url https://huggingface.co/acme/tern-7b/resolve/main/config.json.
    says: 'acme/tern-7b'
  - |
    huggingface_hub.errors.GatedRepoError: 403 Client Error.
near_misses:
  - |
    huggingface_hub.errors.RepositoryNotFoundError: 404 Client Error. If you are trying to access a private or gated repo, make sure you are authenticated.
