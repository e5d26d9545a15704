id: vllm-api-moved
title: The installed vLLM lacks something that the code imports
category: installation
match:
  - message: '^cannot import name ''(?P<name>\w+)'' from ''(?P<owner>vllm(?:\.(?!vllm_flash_attn|_C)[\w.]+)?)'''
  - message: '^No module named ''(?P<name>vllm\.(?!_\w*C\b|_C_|vllm_flash_attn|_version|commit_id)[\w.]+)'''
compute: import_history
explanation: vLLM's modules move between releases, and this one has no `{name}` in that place.
details:
  - It came with vLLM {added_in}.
  - The last release known to have it there is {last_in}.
  - {text: 'vLLM itself asks for it, so its files are incomplete, or come from two versions.', when: {raised_by: vllm}}
  - {text: 'The importing code ({raised_by}) was written for another release.', unless: {raised_by: vllm}}
fixes:
  - summary: Install the vLLM release that this `{raised_by}` is made for; most plugins share vLLM's minor version.
    when: {raised_by: '~^vllm_|^tpu_inference$|^lmcache$'}
  - summary: Upgrade `{raised_by}` to a release that supports your vLLM.
    when: {last_in: set}
    unless: {raised_by: [vllm, script, python, generated, remote-code, '~^vllm_|^tpu_inference$']}
  - summary: Write `{new_imports}` in place of that import.
    when: {raised_by: [script, remote-code, unset]}
  - summary: Import from `{moved_to}`, where it has moved.
    when: {raised_by: [script, remote-code, unset]}
    unless: {new_imports: set}
  - summary: Import each name from where it has moved. Most of them are now in {split_into}.
    when: {raised_by: [script, remote-code, unset]}
  - summary: Go back to vLLM {last_in} or earlier, which has `{name}`.
    unless: {raised_by: vllm}
  - summary: Upgrade to vLLM {added_in} or later, which has `{name}`.
    unless: {raised_by: vllm}
  - summary: Or change that import to `{moved_to}`, where it has moved.
    unless: {raised_by: [vllm, script, remote-code, unset]}
  - summary: Correct the import; look up where the installed vLLM defines `{name}`.
    when: {raised_by: script, owner: set}
    unless: {added_in: set, last_in: set}
  - summary: Install the vLLM release that the importing package or script was written for, or update that code to suit yours.
    unless: {raised_by: [vllm, '~^vllm_|^tpu_inference$|^lmcache$'], added_in: set, last_in: set}
    steps: pip check
  - summary: Uninstall vLLM, delete any `vllm` folder left in `site-packages`, and install it again.
    when: {raised_by: vllm}
  - summary: Check which copy of vLLM is imported.
    basis: test
    steps: python -c 'import vllm; print(vllm.__version__, vllm.__file__)'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/__init__.py
examples:
  - "ModuleNotFoundError: No module named 'vllm.worker'"
  - log: |
      Traceback (most recent call last):
        File "/opt/env/lib/python3.12/site-packages/trainkit/rollout.py", line 9, in <module>
          from vllm.sampling_params import GuidedDecodingParams
      ImportError: cannot import name 'GuidedDecodingParams' from 'vllm.sampling_params' (/opt/env/lib/python3.12/site-packages/vllm/sampling_params.py)
    says: (trainkit) was written for another release
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm_omni/patch.py", line 90, in <module>
      ModuleNotFoundError: No module named 'vllm.inputs.data'
    says: 'share vLLM''s minor version'
  - log: |
      Traceback (most recent call last):
        File "/app/serve.py", line 3, in <module>
      ImportError: cannot import name 'FlexibleArgumentParser' from 'vllm.utils' (/venv/site-packages/vllm/utils/__init__.py)
    says: 'Import from `vllm.utils.argparse_utils`'
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/trainkit/rollout.py", line 50, in <module>
      ModuleNotFoundError: No module named 'vllm.lora.models'
    says: 'Go back to vLLM 0.12.0'
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/trainkit/rollout.py", line 50, in <module>
      ModuleNotFoundError: No module named 'vllm.utils.argparse_utils'
    says: 'Upgrade to vLLM 0.11.1'
  - log: |
      ImportError: cannot import name 'GuidedDecodingParams' from 'vllm.sampling_params'
    says: 'StructuredOutputsParams'
  - log: |
      Traceback (most recent call last):
        File "/app/serve.py", line 3, in <module>
      ImportError: cannot import name 'Stack' from 'vllm.lora' (/venv/site-packages/vllm/lora/__init__.py)
    says: 'Correct the import'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      Traceback (most recent call last):
        File "/app/parser.py", line 1, in <module>
          from vllm.entrypoints.openai.protocol import DeltaMessage, ResponsesRequest
      ModuleNotFoundError: No module named 'vllm.entrypoints.openai.protocol'
    says: from vllm.entrypoints.openai.engine.protocol import DeltaMessage; from vllm.entrypoints.openai.responses.protocol import
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      Traceback (most recent call last):
        File "/app/parser.py", line 1, in <module>
          from vllm.entrypoints.openai.protocol import (
      ModuleNotFoundError: No module named 'vllm.entrypoints.openai.protocol'
    says: [Import each name, vllm.entrypoints.openai.chat_completion.protocol]
near_misses:
  - "ModuleNotFoundError: No module named 'vllm._moe_C'"
