id: invalid-option-choice
title: '`{flag}` does not take the value `{given}`'
category: configuration
confidence: high
match:
  - message: '^(?:error: )?argument (?:-\w+/)?(?P<flag>--[\w-]+)\S*: invalid choice: ''?(?P<given>[^'' ]+)''?(?: \(choose from (?P<choices>[^)]+)\))?'
compute: closest_choice
explanation: This release's list of values for `{flag}` lacks it. The lists change between releases, so the command may be meant for another one.
fixes:
  - summary: Save the script or the file of variables with Unix line ends; a carriage return (CRLF) ends this value.
    when: {given: '~\\r$'}
    steps: sed -i 's/\r$//' FILE
  - summary: Upgrade to vLLM {choice_release} or later, which has `{given}`.
    steps: pip install --upgrade {choice_pin}
  - summary: Upgrade to vLLM {choice_release} or later, which has `{given}`.
    unless: {choice_pin: set}
  - summary: Write `{meant_choice}`.
    changes_from: choice_changes
  - summary: Use `--runner pooling --convert embed`, which is what `reward` had come to mean.
    when: {flag: --convert, given: reward}
    versions: '>=0.16.0'
    set: {--runner: pooling, --convert: embed}
  - summary: Drop `--quantization` if the checkpoint is already quantized; vLLM reads the method from its config.
    when: {flag: --quantization}
    remove: --quantization
  - summary: Ask for FP8 weights with `--quantization`; `--dtype` is the precision of the rest.
    when: {flag: --dtype, given: '~(?i)^(?:fp|float)8'}
    set: {--quantization: fp8}
    remove: --dtype
  - summary: Drop `--dtype`, and serve a checkpoint that is already quantized; vLLM reads the method from its config.
    when: {flag: --dtype, given: '~(?i)^(?:int[48]|[48]-?bit|[nf][fp]4|(?:mx|nv)fp4|awq|gptq)$'}
    remove: --dtype
  - summary: Give `{flag}` one of {choices}.
  - summary: Look up the values that the installed release takes.
    unless: {choices: set}
    steps: vllm serve --help=all
    versions: '>=0.11.0'
    basis: test
  - summary: Look up the values that the installed release takes.
    unless: {choices: set}
    steps: vllm serve --help
    versions: '>=0.5.2,<0.11.0'
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/engine/arg_utils.py
examples:
  - log: |
      vllm serve: error: argument --dtype: invalid choice: 'bflaot16' (choose from 'auto', 'bfloat16', 'float16')
    says: --dtype bfloat16
  - log: |
      vllm serve: error: argument --convert: invalid choice: 'reward' (choose from auto, classify, embed, none)
    says: --runner pooling --convert embed
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.8.5
      vllm serve: error: argument --quantization/-q: invalid choice: 'mxfp4' (choose from 'awq', 'fp8')
    says: 'vllm>=0.10.1'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      vllm serve: error: argument --dtype: invalid choice: 'int3'
    says: '--help=all'
  - log: |
      vllm serve: error: argument --dtype: invalid choice: 'fp8' (choose from 'auto', 'half')
    says: --quantization fp8
  - log: |
      vllm serve: error: argument --dtype: invalid choice: 'int4' (choose from 'auto', 'half')
    says: already quantized
  - log: |
      vllm serve: error: argument --dtype: invalid choice: 'half\r' (choose from 'auto', 'half')
    says: 'Unix line ends'
  - log: |
      vllm bench <bench_type> [options] serve: error: argument --dataset-name: invalid choice: 'share_gpt' (choose from 'sharegpt', 'random')
    says: 'Write `sharegpt`'
  - log: |
      vllm serve: error: argument --kv-cache-dtype: invalid choice: 'int8' (choose from 'auto', 'int8_per_token_head')
    says: 'one of'
    never_says: 'Write `int8'
near_misses:
  - |
    vllm: error: argument subparser: invalid choice: 'sreve' (choose from 'chat', 'serve')
