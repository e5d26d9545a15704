id: observed-exit
title: The command failed with status {status}
role: wrapper
fatal: true
match:
  observation: command-end
  when: {status: '>0', signal: unset}
explanation: Its output shows no error that would explain that.
guesses:
  - text: The kernel killed one of its processes for lack of RAM, as the cgroup's OOM-kill counter rose while it ran.
    when: {oom_kills: '>0'}
  - text: It needed shared memory, and all {shm_size} of `/dev/shm` were in use.
    when: {shm_was_full: true}
  - Its last lines give the reason in plain words, or its log goes to a file.
fixes:
  - summary: Read its last lines. If it writes a log of its own, triage that file.
  - summary: Look for the kill in the kernel's log.
    when: {oom_kills: '>0'}
    steps: "sudo dmesg -T | grep -iE 'killed process|out of memory'"
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - observation: {kind: command-end, returncode: 3, oom_kills: 0}
    never_says: lack of RAM
  - observation: {kind: command-end, returncode: 1, oom_kills: 1}
    says: lack of RAM
near_misses:
  - observation: {kind: command-end, returncode: 0}
