id: stall-process-stopped
title: '{stuck} is stopped, and holds up the rest'
role: wait
category: external
confidence: high
rank: 5
match:
  observation: stall
  when: {state: T, stuck: set}
explanation: A stop signal or a debugger has suspended it. It is not dead, so vLLM notices nothing and `/health` may still answer 200.
guesses:
  - Ctrl-Z, or a background job that read from its terminal.
  - A debugger or profiler that is still attached, or a `kill -STOP` from a script or scheduler.
fixes:
  - summary: Let it continue with SIGCONT. If a debugger holds it (state `t`), detach that instead.
    basis: cure
    steps: kill -CONT {stuck_pid}
  - summary: If it stops again, start vLLM with its input closed (`</dev/null`), and look for what sends the signal.
references:
  - https://man7.org/linux/man-pages/man7/signal.7.html
examples:
  - log: |
      PID PPID STAT COMMAND
      11 10 Sl VLLM::EngineCore
      12 11 Tl VLLM::Worker_TP0
    says: [Worker_TP0 is stopped, kill -CONT 12]
near_misses:
  - |
    PID PPID STAT COMMAND
    11 10 Sl VLLM::EngineCore
    40 1 T vim stall.txt
