id: in-the-system
title: The operating system refused something
role: hint
category: host-resources
rank: 22
match:
  - exception: 'PermissionError|BlockingIOError'
  - exception: MemoryError
    # A file of another kind seems to state a header of exabytes.
    not_frame: 'safetensors\w*metadata'
  - message: '(?:\[Errno|os error) (?:11|12|13|23|24|28|30|98|122)\b|Resource temporarily unavailable|Cannot allocate memory|No space left|Too many open files|Read-only file system'
  - message: 'getpwuid|start new thread|Address already in use|EADDRINUSE|std::bad_alloc|DefaultCPUAllocator|\[code=137\]|Bus error|quota exceeded'
references:
  - https://github.com/vllm-project/vllm/issues/7920
examples:
  - |
    PermissionError: an odd thing happened
  - |
    OSError: [Errno 23] Too many open files in system
  - |
    RuntimeError: can't start new thread
  - |
    MemoryError: an odd thing happened
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/transformers_utils/utils.py", line 9, in parse_safetensors_file_metadata
    MemoryError: Resource temporarily odd
  - |
    OSError: [Errno 22] Resource temporarily odd
