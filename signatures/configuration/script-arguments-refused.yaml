id: script-arguments-refused
title: '`{program}` refused its own arguments'
category: configuration
refines: [unrecognized-arguments, invalid-option-choice, malformed-option-value, malformed-json-option, lora-rank-too-large]
match:
  message: '^(?:error: )?(?:unrecognized arguments: |argument -)'
  evidence: '(?<![\w.-])(?!(?:api_server|run_batch|grpc_server|main|__main__)\.py)(?P<program>[\w.-]{1,80}\.py): error: (?:unrecognized arguments|argument )'
  # A script that hands its command line to vLLM's parser lists vLLM's options in its usage.
  absent: '\[--max-num-batched-tokens|\[--disable-custom-all-reduce|: error: argument --tensor-parallel-size/-tp'
explanation: The script has a command line of its own, so what vLLM's options are called does not matter here.
fixes:
  - summary: Compare the command with the script's options.
    steps: python {program} --help
    basis: test
  - summary: If the script is one of vLLM's examples or benchmarks, take the copy from the release that is installed.
    when: {program: '~^benchmark_|offline|inference'}
references:
  - https://docs.python.org/3/library/argparse.html
examples:
  - log: |
      evaluate.py: error: unrecognized arguments: --task mmlu
    says: 'python evaluate.py --help'
    never_says: ['removed', '--runner']
near_misses:
  - |
    api_server.py: error: unrecognized arguments: --task embed
  - |
    usage: launch.py [-h] [--max-num-batched-tokens N]
    launch.py: error: unrecognized arguments: --task embed
