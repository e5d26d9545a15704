id: check-config-file-invalid
title: The `--config` file `{path}` can't be read
category: configuration
confidence: high
match:
  observation: command-flaw
  when: {flaw: config-file, path: set}
explanation: It must be YAML, with one option and its value to a line. None of its options were checked.
fixes:
  - summary: Indent `{path}` with spaces; YAML allows no tabs there.
    when: {given: '~\\t'}
  - summary: Correct that line of `{path}`; a value with `:`, `#` or a leading `*` needs quotes.
    unless: {given: '~\\t|only files named|holds no'}
  - summary: Give the file a name that ends in `.yaml`.
    when: {given: ~only files named}
  - summary: 'Write each option without its dashes, and with a colon and a space before its value, as in `max-model-len: 4096`.'
    when: {given: ~holds no}
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/utils/argparse_utils.py
examples:
  - observation: {kind: command-flaw, flaw: config-file, path: serve.yaml, given: 'found character ''\t'' that cannot start any token'}
    says: with spaces
near_misses:
  - observation: {kind: command-flaw, flaw: path, setting: --config, path: serve.yaml}
