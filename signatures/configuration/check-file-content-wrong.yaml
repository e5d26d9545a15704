id: check-file-content-wrong
title: '`{setting}` names `{path}`, which does not hold {wanted}'
category: configuration
confidence: high
match:
  observation: command-flaw
  when: {flaw: content, setting: set, path: set, wanted: set}
explanation: The file is there, but vLLM would fail to read it, with an error that names no file.
fixes:
  - summary: Give the key's own file with `--ssl-keyfile`.
    when: {setting: --ssl-certfile, wanted: ~key}
  - summary: Give `{setting}` a file that holds {wanted}.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/entrypoints/launchers/cli_args.py
examples:
  - observation: {kind: command-flaw, flaw: content, setting: --ssl-certfile, path: tls.der, wanted: a certificate in PEM form}
    says: a file that holds a certificate
    never_says: --ssl-keyfile
  - observation: {kind: command-flaw, flaw: content, setting: --ssl-certfile, path: tls.crt, wanted: a private key in PEM form}
    says: with `--ssl-keyfile`
near_misses:
  - observation: {kind: command-flaw, flaw: path, setting: --ssl-certfile, path: tls.crt, given: does not exist}
