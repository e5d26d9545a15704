id: on-windows
title: vLLM could not be imported on Windows
role: hint
category: installation
rank: 12
match:
  exception: 'ImportError|ModuleNotFoundError'
  frame: '(?:^|\n)[A-Za-z]:[\\/][^\n]*-packages[\\/]vllm[\\/]'
explanation: The paths are those of Windows, for which vLLM publishes no build.
fixes:
  - summary: Unless yours is a port to Windows, install vLLM inside WSL 2, or run the `vllm/vllm-openai` image with Docker Desktop.
references:
  - https://github.com/vllm-project/vllm/issues/15286
examples:
  - |
    Traceback (most recent call last):
      File "C:\venv\Lib\site-packages\vllm\flux.py", line 9, in <module>
    ImportError: an odd thing happened
near_misses:
  - |
    Traceback (most recent call last):
      File "C:\venv\Lib\site-packages\acme\flux.py", line 9, in <module>
    ImportError: an odd thing happened
