id: malformed-option-value
title: The value of `{flag}` is missing or of the wrong kind
category: configuration
confidence: high
match:
  - message: '^(?:error: )?argument (?:-\w+/)?(?P<flag>--[\w-]+)\S*: (?P<missing>expected one argument|expected at least one argument)'
  - message: '^(?:error: )?argument (?:-\w+/)?(?P<flag>--[\w-]+)\S*: (?P<switch>ignored explicit argument)'
  - message: '^(?:error: )?argument (?:-\w+/)?(?P<flag>--[\w-]+)\S*: (?:invalid int value|invalid float value|invalid bool value|invalid human_readable_\w+ value|invalid optional_\w+ value)'
  - message: '^(?:error: )?argument (?:-\w+/)?(?P<flag>--[\w-]+)\S*: Value .{0,200} cannot be converted to <(?:class|function human_readable)'
explanation: vLLM refuses the command line before anything starts.
details:
  - text: Nothing follows `{flag}`, which is what an unset shell variable leaves behind.
    when: {missing: set}
  - text: '`{flag}` is a switch, and takes no value.'
    when: {switch: set}
fixes:
  - summary: Write the port's number itself, or take it from a variable of another name. Kubernetes sets `NAME_PORT` to an address for each Service, unless the pod has `enableServiceLinks` false.
    when: {flag: --port, message: '~value: .tcp://'}
  - summary: Give `--port` only the number, and any address to `--host`.
    when: {flag: --port, message: '~value: .(?!tcp:)\S*:\d'}
  - summary: Take out the argument that begins with `-n`, such as llama.cpp's `-ngl`; vLLM read it as `--nnodes`.
    when: {flag: --nnodes, message: '~value: .gl.$'}
    versions: '>=0.11.1'
  - summary: Give `--ssl-cert-reqs` a number, 0 for none, 1 for optional or 2 for required.
    when: {flag: --ssl-cert-reqs}
  - summary: Leave `--max-model-len` out, for the longest length that the model allows.
    when: {flag: --max-model-len, message: '~(?i)value: .(?:max|maximum|full|default|unlimited).$'}
    remove: --max-model-len
  - summary: Give `{flag}` the number of devices, and choose which ones with CUDA_VISIBLE_DEVICES.
    when: {flag: '~-parallel-size$', message: '~value: .\d+(?:,\d+)+.$'}
  - summary: Give `{flag}` a value or leave it out; a key with no value in a `--config` file is passed on as `None`.
    when: {message: '~(?:value: .|Value )None\b'}
  - summary: Write `{flag}` by itself, with no `=` after it.
    when: {switch: set}
  - summary: Write the value of `{flag}` itself in place of the variable. Single quotes, a `--config` file and a container's list of arguments expand no `$NAME`.
    when: {message: '~(?:value: .|Value )\$'}
  - summary: Give `{flag}` a whole number, in digits.
    when: {message: '~(?:int\w* value: .|Value )[A-Za-z\d]'}
    unless: {message: '~value: .(?:gl|None).$|<class .float'}
  - summary: Give `{flag}` a number, in digits.
    when: {message: '~Value [A-Za-z\d].*<class .float'}
    unless: {message: '~Value None\b'}
  - summary: Give `{flag}` a plain value, and check that any variable in it is set and is expanded.
    unless: {switch: set, message: '~(?:int\w* value: .|Value )[A-Za-z\d$]'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/engine/arg_utils.py
examples:
  - log: |
      vllm serve: error: argument --tensor-parallel-size/-tp: expected one argument
    says: unset shell variable
  - |
    api_server.py: error: argument --port: invalid int value: '$PORT'
  - log: |
      vllm serve: error: argument --enforce-eager/--no-enforce-eager: ignored explicit argument 'true'
    says: takes no value
  - |
    vllm serve: error: argument --max-num-seqs: Value many cannot be converted to <class 'int'>.
  - log: |
      vllm serve: error: argument --pipeline-parallel-size/-pp: invalid int value: '2,3'
    says: the number of devices
  - log: |
      vllm serve: error: argument --seed: invalid int value: 'None'
    says: a key with no value
  - log: |
      vllm serve: error: argument --max-model-len: invalid human_readable_int value: 'full'
    says: the longest length
  - log: |
      vllm serve: error: argument --max-model-len: invalid int value: '${LENGTH}'
    says: 'expand no `$NAME`'
  - log: |
      vllm serve: error: argument --tensor-parallel-size/-tp: invalid int value: 'two'
    says: 'in digits'
    never_says: 'variable in it'
  - log: |
      vllm serve: error: argument --port: invalid int value: 'tcp://10.0.0.7:8000'
    says: 'enableServiceLinks'
  - log: |
      vllm serve: error: argument --port: invalid int value: ':8000'
    says: 'only the number'
  - log: |
      vllm serve: error: argument --nnodes/-n: invalid int value: 'gl'
    says: '`-ngl`'
    never_says: 'whole number'
  - log: |
      vllm serve: error: argument --video-pruning-rate: Value half cannot be converted to <class 'float'>.
    says: a number, in digits
    never_says: whole number
near_misses:
  - |
    vllm: error: argument subparser: expected one argument
