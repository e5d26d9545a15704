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
  - summary: Name a branch, tag or commit from the repository's Files page, or drop the revision to get `main`.
    remove: [--revision, --tokenizer-revision, --code-revision]
  - summary: Check the revision of the tokenizer, the draft model and any adapter too; each repository has its own.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/transformers_utils/config.py
examples:
  - |
    OSError: v9 is not a valid git identifier (branch name, tag name or commit id) that exists for this model name.
  - |
    huggingface_hub.errors.RevisionNotFoundError: 404 Client Error.
near_misses:
  - |
    huggingface_hub.errors.EntryNotFoundError: 404 Client Error. Entry Not Found for url: https://huggingface.co/acme/tern/resolve/v9/vocab.json.
