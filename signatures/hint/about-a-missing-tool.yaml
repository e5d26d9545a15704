id: about-a-missing-tool
title: A compiler or another program is missing
role: hint
category: installation
rank: 18
match:
  - message: '(?i)(?:not find|failed to find|no working|cannot find) (?:a |the )?(?:nvcc|hipcc|ninja|cmake|C compiler|C\+\+ compiler|CUDA|-l\w)|command not found|(?:nvcc|hipcc|ninja|gcc): not found'
  - message: 'fatal error: \S+\.h: No such file'
  - exception: 'FileNotFoundError|NotADirectoryError'
    frame: 'subprocess\.py:_execute_child'
fixes:
  - summary: Install the program or header that the message names where vLLM runs, or use vLLM's own image, which has the compilers.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docker/Dockerfile
examples:
  - |
    RuntimeError: flux: command not found
  - |
    RuntimeError: fatal error: flux.h: No such file or directory
  - |
    Traceback (most recent call last):
      File "/usr/lib/python3.12/subprocess.py", line 9, in _execute_child
    FileNotFoundError: [Errno 2] No such file or directory: 'flux'
near_misses:
  - |
    RuntimeError: cannot find the flux layer; command not given
