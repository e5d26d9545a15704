id: task-cancelled
title: A task was cancelled, or a process was told to exit
role: fallout
fatal: false
match:
  - exception: 'CancelledError|SystemExit|GeneratorExit|WouldBlock|EndOfStream|ClosedResourceError|ClientDisconnect'
  - message: '^NoneType: None$|Request \S+ failed \(engine dead\)|^Cancel \d+ running task|^ASGI callable returned without'
references:
  - https://github.com/vllm-project/vllm/issues/7309
examples:
  - |
    asyncio.exceptions.CancelledError: Cancelled by cancel scope 7f00
  - |
    ERROR:    ASGI callable returned without completing response.
near_misses:
  - |
    ERROR:    ASGI callable returned an invalid status.
