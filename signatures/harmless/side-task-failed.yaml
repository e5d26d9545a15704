id: side-task-failed
title: Usage reporting, or the environment report, failed
role: harmless
match:
  - frame: 'usage_lib\.py:_report_usage'
  - frame: 'collect_env\.py:'
    not_message: 'No module named .vllm\._C|undefined symbol'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/usage/usage_lib.py
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/usage/usage_lib.py", line 9, in _report_usage_worker
    PermissionError: [Errno 13] Permission denied: '/.config'
  - |
    Traceback (most recent call last):
      File "/srv/collect_env.py", line 90, in get_pip_packages
    AttributeError: 'NoneType' object has no attribute 'splitlines'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/usage/usage_lib.py", line 90, in set_runtime_usage_data
    PermissionError: [Errno 13] Permission denied: '/.config'
