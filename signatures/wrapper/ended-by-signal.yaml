id: ended-by-signal
title: The process was ended by {signal}
role: wrapper
fatal: true
match:
  - observation: process-end
    when: {signal: [SIGSEGV, SIGABRT, SIGBUS, SIGILL, SIGFPE]}
    unless: {reason: set}
  - observation: native-crash
    when: {signal: set}
explanation: Native code crashed, and the log does not say where.
details:
  - The kernel places the fault in `{library}`.
guesses:
  - text: A compiled extension does not suit this torch, driver or device.
    when: {signal: [SIGSEGV, SIGABRT, SIGFPE]}
  - text: '`/dev/shm` filled up, or a weights file was cut short while it was mapped.'
    when: {signal: SIGBUS}
  - text: The build of vLLM or torch is for a newer CPU than this one.
    when: {signal: SIGILL}
fixes:
  - summary: Run again with a Python stack for native crashes, and capture stderr too (`2>&1`).
    set: {PYTHONFAULTHANDLER: '1'}
  - summary: Look in the kernel's log for the library that faulted.
    when: {signal: [SIGSEGV, SIGFPE, SIGILL], library: unset}
    steps: "sudo dmesg -T | grep -iE 'segfault|trap|xid'"
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - log: 'vllm.service: Main process exited, code=dumped, status=11/SEGV'
    says: PYTHONFAULTHANDLER
  - 'vllm-1 exited with code 139'
  - log: '[8123.456789] VLLM::Worker[4242]: segfault at 0 ip 00007f00 sp 00007ffd error 4 in libnccl.so.2[7f00+1000]'
    says: libnccl.so.2
near_misses:
  - 'vllm-1 exited with code 143'
