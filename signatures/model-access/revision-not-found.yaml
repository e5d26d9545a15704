id: revision-not-found
title: The model's repository has no such revision
category: model-access
confidence: high
match:
  - message: 'Revision Not Found for url|is not a valid git identifier \(branch name, tag name or commit id\)'
  - exception: RevisionNotFoundError
refines: model-config-not-found
explanation: The repository exists, but not the branch, tag or commit that was asked for.
fixes:
  - summary: Upgrade `huggingface_hub`; before 1.30 it asks other repositories, such as the tokenizer's, for the model's commit.
    versions: '>=0.28.0,<0.30.0'
    unless: {--revision: set, --tokenizer-revision: set, --code-revision: set}
    steps: pip install --upgrade 'huggingface_hub>=1.30'
  - summary: Name a branch, tag or commit from the repository's Files page, or drop the revision to get `main`.
    remove: [--revision, --tokenizer-revision, --code-revision]
  - summary: Check the revision of the tokenizer, the draft model and any adapter too; each repository has its own.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/transformers_utils/config.py
  - https://github.com/vllm-project/vllm/pull/51260
  - https://github.com/huggingface/diffusers/pull/14752
examples:
  - |
    OSError: v9 is not a valid git identifier (branch name, tag name or commit id) that exists for this model name.
  - |
    huggingface_hub.errors.RevisionNotFoundError: 404 Client Error.
  - log: |
      INFO 09-04 10:00:00 [api_server.py:9] vLLM API server version 0.29.0
      huggingface_hub.errors.RevisionNotFoundError: 404 Client Error.
    says: "before 1.30"
near_misses:
  - |
    huggingface_hub.errors.EntryNotFoundError: 404 Client Error. Entry Not Found for url: https://huggingface.co/acme/tern/resolve/v9/vocab.json.
