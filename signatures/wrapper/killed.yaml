id: killed
title: The process was killed
role: wrapper
fatal: true
match:
  - message: '^Killed(?:: 9)?$'
  - observation: process-end
    when: {signal: SIGKILL}
    unless: {reason: set}
explanation: It received SIGKILL, which a process can neither catch nor log. The log does not show who sent it.
guesses:
  - The kernel's out-of-memory killer ended it, at a host or container RAM limit.
  - A person, a scheduler or a failed liveness probe ended it.
fixes:
  - summary: Look for the kill in the kernel's log; on Kubernetes, for `OOMKilled` in `kubectl describe pod`.
    steps: "sudo dmesg -T | grep -iE 'killed process|out of memory'"
  - summary: Use the default loader; this one holds whole files in memory, beside the weights.
    when: {--load-format: fastsafetensors}
    unless: {weights_gib: set}
    remove: --load-format
references:
  - https://github.com/vllm-project/vllm/issues/15004
  - https://github.com/eugr/spark-vllm-docker/issues/205
  - https://github.com/eugr/spark-vllm-docker/issues/29
examples:
  - |
    ./serve.sh: line 12:  4242 Killed                  vllm serve org/model
  - 'vllm.service: Main process exited, code=killed, status=9/KILL'
  - 'srun: error: n1: task 0: Killed'
  - log: |
      $ vllm serve org/m --load-format fastsafetensors
      Killed
    says: "default loader"
near_misses:
  - |
    INFO 10-01 08:00:00 [utils.py:120] Killed the idle connections
  - 'vllm.service: Main process exited, code=killed, status=15/TERM'
