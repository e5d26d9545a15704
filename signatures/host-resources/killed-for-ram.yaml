id: killed-for-ram
title: The kernel killed a process for lack of RAM
category: host-resources
confidence: high
fatal: true
match:
  - observation: oom-kill
    when: {process: '~(?i)vllm|python|pt_main|ray::'}
  - observation: process-end
    when: {supervisor: systemd, reason: out-of-memory}
explanation: This is host memory, not the GPU's. Loading weights, compiling kernels and offloading take the most.
details:
  - text: The limit was that of its container or job, not of the machine.
    when: {in_cgroup: true}
fixes:
  - summary: Give it more RAM, or raise the limit of its container or service.
  - summary: If it died while compiling kernels, run fewer compilers at once.
    unless: {phase: [loading-weights, serving]}
    set: {MAX_JOBS: 2}
  - summary: Lower `--cpu-offload-gb`, which takes that much RAM for each GPU.
    when: {--cpu-offload-gb: '>0'}
references:
  - https://github.com/vllm-project/vllm/issues/3895
examples:
  - log: '[8123.456789] Memory cgroup out of memory: Killed process 4242 (VLLM::EngineCor) total-vm:90000000kB, anon-rss:16000000kB'
    says: container or job
  - 'vllm.service: The kernel OOM killer killed some processes in this unit.'
near_misses:
  - '[8123.456789] Out of memory: Killed process 4242 (firefox) total-vm:9000000kB'
