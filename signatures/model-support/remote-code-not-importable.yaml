id: remote-code-not-importable
title: A worker can't import the model's own code
category: model-support
confidence: high
match:
  message: 'No module named .transformers_modules(?P<rest>[\w.-]*)'
explanation: transformers copies a model's code into a package named `transformers_modules`, and this process could not import it. A dot in the model's name breaks that import, and other nodes may lack the copy.
fixes:
  - summary: Serve the model from a local folder with no dot in its name and no slash at the end.
    when: {rest: '~\.'}
  - summary: Upgrade to vLLM 0.6.4 or later, which sends such a config to its workers by value.
    upgrade_to: 0.6.4
  - summary: If transformers has this model built in, drop `--trust-remote-code`.
    basis: test
    remove: --trust-remote-code
  - summary: On several nodes, share `HF_HOME`, and add its `modules` folder to `PYTHONPATH` on each.
references:
  - https://github.com/vllm-project/vllm/issues/8745
  - https://github.com/vllm-project/vllm/blob/v0.6.4/vllm/transformers_utils/config.py
examples:
  - |
    ModuleNotFoundError: No module named 'transformers_modules.acme.Tern-2'
near_misses:
  - |
    FileNotFoundError: [Errno 2] No such file or directory: '/cache/transformers_modules/acme/modeling.py'
