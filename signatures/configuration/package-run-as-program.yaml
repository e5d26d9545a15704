id: package-run-as-program
title: '`python -m {module}` is no way to start vLLM'
category: configuration
confidence: high
match:
  line: 'No module named (?P<module>vllm[\w.]{0,80})\.__main__; '
explanation: That is a package with no program of its own.
fixes:
  - summary: Run the `vllm` command, as in `vllm serve MODEL`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/pyproject.toml
examples:
  - |
    /srv/venv/bin/python: No module named vllm.__main__; 'vllm' is a package and cannot be directly executed
near_misses:
  - |
    /srv/venv/bin/python: No module named ray.__main__; 'ray' is a package and cannot be directly executed
