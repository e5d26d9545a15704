id: unrecognized-arguments
title: The command has arguments that this vLLM does not know
category: configuration
confidence: high
match:
  message: '^(?:error: )?unrecognized arguments:(?: |$)'
compute: unrecognized_flags
explanation: vLLM refuses the command line before anything starts.
details:
  - '{flag_reasons}'
  - '`{stray_words}` belongs to no option.'
fixes:
  - summary: Write the keys of the `--config` file without their leading dashes; vLLM adds those itself.
    when: {message: '~ ----?\w'}
  - summary: Write {flag_renames}, and keep the value.
  - summary: If {flag_guards} was to guard the server, write vLLM's own option for that, such as `--api-key`, `--host` or `--ssl-certfile`. Only dropping it may leave the server open.
  - summary: Upgrade to vLLM {flag_release} or later.
    when: {platform: [cuda, unset]}
    steps: pip install --upgrade {flag_pin}
  - summary: Upgrade to vLLM {flag_release} or later.
  - summary: '{flag_edits}.'
    unless: {flag_carry_over: set}
    changes_from: flag_changes
  - summary: Drop the refused flags, and write the current form of those that have one.
    unless: {flag_carry_over: set}
    changes_from: flag_changes
  - summary: Drop the refused flags, and move the value of {flag_carry_over} yourself.
    when: {message: '~ --rope[-_]'}
    changes_from: flag_changes
    caveat: Its key there is `rope_parameters` (`rope_scaling` before 0.12.0). It replaces the model's whole object, so copy `rope_theta` from `config.json` into it.
  - summary: Drop the refused flags, and move the value of {flag_carry_over} yourself.
    changes_from: flag_changes
  - summary: Leave out `vllm serve` after the image's name, since the image already runs the server.
    when: {stray_words: '~^(?:vllm|serve|python3?)\b'}
  - summary: To run a shell in the image, replace its entry point, with `--entrypoint` or the pod's `command`.
    when: {stray_words: '~^(?:/bin/)?(?:ba)?sh\b'}
  - summary: Give a switch no value; it is on when present.
    when: {stray_words: '~(?i)^(?:true|false)\b'}
  - summary: Take out the space after a line's closing backslash, or an empty argument such as a quoted variable that is not set.
    when: {message: '~arguments:\s*$'}
  - summary: Begin the option with two dashes, as `{flag_undashed}`, and put its value after a space.
  - summary: Make `{flag_unsplit}` and its value separate arguments, with no quotes around both; in a list of `args`, each is an item of its own.
    when: {message: '~arguments: \S+ [^-]'}
  - summary: Give `{flag_unsplit}` to a subcommand that has it, and after that subcommand's name, as in `vllm serve MODEL {flag_unsplit}`.
    basis: test
  - summary: Take the comment out of the command; after a backslash or in a list of arguments, `#` is passed on.
    when: {stray_words: '~^#'}
  - summary: Put the variable before `vllm` or into the container's environment; it is no argument.
    when: {stray_words: '~^[A-Z][A-Z\d]*_\w+='}
  - summary: Take `{stray_words}` out, or put its option before it. A server has one model, which is named once, directly after `vllm serve`; `vllm bench` takes it as `--model`, and `vllm chat` as `--model-name`.
    when: {stray_words: '~^(?!/bin/)[\w.~-]*/[\w./-]+$'}
  - summary: Quote JSON values and any other with a space in it, put no space after a line's closing backslash, and in a list of `args` make each flag and each value an item of its own.
    unless: {flag_changes: set, flag_renames: set, flag_guards: set, flag_unsplit: set, flag_undashed: set, stray_words: '~^(?:#|vllm|serve|(?i:true|false)$)', message: '~ ----?\w|arguments:\s*$'}
  - summary: Check each name against the options of the installed release.
    unless: {flag_changes: set}
    steps: vllm serve --help=all
    versions: '>=0.11.0'
    basis: test
  - summary: Check each name against the options of the installed release.
    unless: {flag_changes: set}
    steps: vllm serve --help
    versions: '>=0.5.2,<0.11.0'
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/engine/arg_utils.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/config/model.py
examples:
  - log: |
      vllm: error: unrecognized arguments: --swap-space 8 --task embed
    says: [removed in vLLM 0.18.0, removed in vLLM 0.13.0, --runner pooling --convert embed]
  - log: |
      $ vllm serve acme/chat-7b --port 9000 --tensor-paralel-size 2
      vllm: error: unrecognized arguments: --tensor-paralel-size 2
    says: vllm serve acme/chat-7b --port 9000 --tensor-parallel-size 2
  - log: |
      vLLM Version: 0.9.2
      api_server.py: error: unrecognized arguments: --runner pooling
    says: [came only with vLLM 0.10.1, 'vllm>=0.10.1']
  - log: |
      api_server.py: error: unrecognized arguments: vllm serve acme/chat-7b
    says: the image already runs the server
  - log: |
      api_server.py: error: unrecognized arguments: /bin/bash
    says: '--entrypoint'
  - log: |
      vllm: error: unrecognized arguments: ----max-model-len 1024
    says: 'without their leading dashes'
    never_says: 'Quote JSON'
  - log: |
      vllm: error: unrecognized arguments: --api-kye
    says: 'Write --api-key in place of --api-kye'
    never_says: ['Quote JSON', 'Drop']
  - log: |
      vllm: error: unrecognized arguments: --enable-auth
    says: 'may leave the server open'
    never_says: ['Quote JSON', 'Drop']
  - log: |
      vllm: error: unrecognized arguments:
    says: 'closing backslash'
    never_says: 'Quote JSON'
  - log: |
      vllm: error: unrecognized arguments: max_model_len=1024
    says: 'two dashes, as `--max-model-len`'
  - log: |
      vllm: error: unrecognized arguments: --max-model-len 1024
    says: ['separate arguments', 'a subcommand that has it']
  - log: |
      vllm: error: unrecognized arguments: HF_HUB_OFFLINE=1
    says: 'Put the variable before'
  - log: |
      vllm: error: unrecognized arguments: acme/chat-7b
    says: 'has one model'
  - log: |
      vllm: error: unrecognized arguments: --max-tokens 100
    says: '{"max_new_tokens": 100}'
  - log: |
      vllm: error: unrecognized arguments: --rope-scaling {"factor":2}
    says: ['--rope-scaling to --hf-overrides', '`rope_parameters`', '`rope_theta`']
  - log: |
      vllm: error: unrecognized arguments: --workers 4 --gpus all
    says: 'Write --api-server-count in place of --workers, and drop --gpus:'
    never_says: '--worker-cls'
  - log: |
      vllm: error: unrecognized arguments: --lora-path /srv/sql
    says: '--enable-lora --lora-modules NAME=PATH'
  - log: |
      vllm: error: unrecognized arguments: --VLLM-CPU-KVCACHE-SPACE 4
    says: 'VLLM_CPU_KVCACHE_SPACE in the environment'
  - log: |
      vllm: error: unrecognized arguments: # the length
    says: 'Take the comment out'
    never_says: 'Quote JSON'
  - log: |
      vllm: error: unrecognized arguments: --ipc=host
    says: 'Drop --ipc: it is an option of docker run'
  - log: |
      vllm: error: unrecognized arguments: --enable-metrics
    says: 'always answers at /metrics'
    never_says: 'mfu'
  - log: |
      vllm: error: unrecognized arguments: model
    says: 'Quote JSON values and any other'
    never_says: 'two dashes'
  - log: |
      vllm: error: unrecognized arguments: --disable-radix-cache
    says: 'Write --no-enable-prefix-caching in place'
  - log: |
      vllm: error: unrecognized arguments: --server {"port": 9000, "name": "x"}
    says: '--server to the file''s top level'
  - log: |
      vllm: error: unrecognized arguments: --env {"CUDA_VISIBLE_DEVICES": "0"}
    says: '--env to the environment'
    never_says: 'docker'
near_misses:
  - |
    ValueError: The tool call has unrecognized arguments: colour
