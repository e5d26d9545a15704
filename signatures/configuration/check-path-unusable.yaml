id: check-path-unusable
title: '`{setting}` names `{path}`, which {given}'
category: configuration
confidence: high
match:
  observation: command-flaw
  when: {flaw: path, setting: set, path: set, given: set}
explanation: A relative path starts at the server's working folder, and vLLM expands no `~` or `$NAME`.
fixes:
  - summary: Correct the path that `{setting}` gives; in a container, see that it is mounted.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/entrypoints/launchers/cli_args.py
examples:
  - observation: {kind: command-flaw, flaw: path, setting: --ssl-certfile, path: certs/tls.crt, given: does not exist}
    says: '`--ssl-certfile` names `certs/tls.crt`, which does not exist'
near_misses:
  - observation: {kind: command-flaw, flaw: config-file, path: certs/tls.crt}
