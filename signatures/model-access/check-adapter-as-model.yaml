id: check-adapter-as-model
title: '`{path}` holds a LoRA adapter, and no model'
category: model-access
confidence: high
match:
  observation: command-flaw
  when: {flaw: adapter, path: set}
explanation: An adapter has only the changes to a base model, which vLLM must load first.
details:
  - Its `adapter_config.json` names `{wanted}` as the base.
fixes:
  - summary: Serve the base model, with `--enable-lora --lora-modules adapter={path}`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/docs/features/lora.md
examples:
  - observation: {kind: command-flaw, flaw: adapter, path: tuned, wanted: acme/tern}
    says: [acme/tern, --lora-modules adapter=tuned]
near_misses:
  - observation: {kind: command-flaw, flaw: path, setting: the model, path: tuned}
