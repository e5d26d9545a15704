id: observed-signal
title: The command was ended by {signal}
role: wrapper
fatal: true
refines: observed-exit
match:
  observation: command-end
  when: {signal: set}
table:
  key: signal
  rows:
    SIGKILL: {signal_meaning: 'A process can neither catch nor log it.'}
    SIGSEGV: {signal_meaning: 'It means that native code crashed.'}
    SIGABRT: {signal_meaning: 'It means that native code gave up.'}
    SIGFPE: {signal_meaning: 'It means that native code divided by zero.'}
    SIGBUS: {signal_meaning: 'It means that a mapped file had no storage behind it.'}
    SIGILL: {signal_meaning: 'It means that the CPU met an instruction that it lacks.'}
explanation: The output does not say what led to the signal.
details:
  - '{signal_meaning}'
  - text: The kernel's out-of-memory killer did not send it.
    when: {signal: SIGKILL, oom_kills: 0}
guesses:
  - text: The kernel's out-of-memory killer ended it, at a host or container RAM limit.
    when: {signal: SIGKILL}
    unless: {oom_kills: 0}
  - text: A person, a scheduler, or a memory monitor such as Ray's or earlyoom ended it.
    when: {signal: SIGKILL}
  - text: A compiled extension does not suit this torch, driver or device.
    when: {signal: [SIGSEGV, SIGABRT, SIGFPE]}
  - text: '`/dev/shm` filled up for a moment; it holds {shm_size}.'
    when: {signal: SIGBUS}
  - text: A weights file was cut short or replaced while it was mapped.
    when: {signal: SIGBUS}
  - text: The build of vLLM or torch is for a newer CPU than this one.
    when: {signal: SIGILL}
  - text: Another program sent the signal, or a resource limit was reached.
    unless: {signal_meaning: set}
fixes:
  - summary: Run again with a Python stack for native crashes.
    when: {signal: [SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL]}
    set: {PYTHONFAULTHANDLER: '1'}
  - summary: Look for the sender in the system's log, and in the scheduler's (`kubectl describe pod`, `sacct`).
    unless: {signal: [SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL]}
    steps: "sudo journalctl --since -15min | grep -iE 'kill|oom'"
  - summary: Look in the kernel's log for the library that faulted.
    when: {signal: [SIGSEGV, SIGFPE, SIGILL]}
    steps: "sudo dmesg -T | grep -iE 'segfault|trap|xid'"
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - observation: {kind: command-end, returncode: -9, oom_kills: 0}
    says: did not send it
    never_says: RAM limit
  - observation: {kind: command-end, returncode: 139}
    says: PYTHONFAULTHANDLER
  - observation: {kind: command-end, returncode: -7, shm_bytes: 67108864}
    says: it holds 64 MiB
near_misses:
  - observation: {kind: command-end, returncode: 3}
