id: slurm-out-of-memory
title: Slurm killed the job at its memory limit
category: host-resources
confidence: high
fatal: true
match:
  - observation: process-end
    when: {supervisor: slurm, reason: out-of-memory}
  - line: 'Detected \d+ oom[-_]kill event|srun: error: \S+ tasks? [\d,-]+: Out Of Memory|Exceeded job memory limit(?! at some point)'
explanation: The limit is on host RAM, not on GPU memory, and a job that asks for none often gets only a few GiB.
fixes:
  - summary: Ask for more RAM with `#SBATCH --mem`; each worker process needs RAM of its own.
  - summary: If it died while compiling kernels, run fewer compilers at once.
    unless: {phase: [loading-weights, serving]}
    set: {MAX_JOBS: 2}
references:
  - https://docs.galaxyproject.org/en/release_24.2/_modules/galaxy/jobs/runners/slurm.html
examples:
  - 'slurmstepd: error: Detected 1 oom_kill event in StepId=4242.batch. Some of the step tasks have been OOM Killed.'
  - |
    JobID|JobName|State|ExitCode
    4242|serve|OUT_OF_MEMORY|0:125
near_misses:
  - 'slurmstepd: Exceeded job memory limit at some point.'
