id: in-the-system
title: The operating system refused something
role: hint
category: host-resources
rank: 22
match:
  - exception: 'PermissionError|MemoryError|BlockingIOError'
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
near_misses:
  - |
    OSError: [Errno 22] Resource temporarily odd
