id: slurm-time-limit
title: Slurm ended the job at its time limit
category: host-resources
confidence: high
fatal: true
last_resort: true
# For a server that came up, the time limit is the ordinary way to end. It cuts a start or a batch short.
match:
  - line: 'CANCELLED AT \S+ DUE TO TIME LIMIT'
    unless: {phase: serving}
  - line: 'CANCELLED AT \S+ DUE TO TIME LIMIT'
    evidence: '^Processed prompts: '
  # Slurm signals every process at once, so the server may report the engine's end as a death.
  - line: 'CANCELLED AT \S+ DUE TO TIME LIMIT'
    evidence: 'died unexpectedly|EngineDeadError'
  - observation: process-end
    when: {reason: time-limit}
    unless: {phase: serving}
explanation: The job's time ran out while vLLM was still running.
details:
  - text: vLLM had not finished starting, so it was slow or stuck.
    when: {phase: [starting-devices, building-model, loading-weights, profiling, allocating-kv-cache, capturing-graphs]}
fixes:
  - summary: Ask for more time with `#SBATCH --time`.
  - summary: If the log had been silent for long before this line, look for a hang at that point; more time will not cure one.
references:
  - https://docs.rs/crate/torc/latest/source/docs/src/specialized/hpc/slurm-exit-codes.md
examples:
  - 'slurmstepd: error: *** JOB 4242 ON node7 CANCELLED AT 2025-10-01T08:00:00 DUE TO TIME LIMIT ***'
  - |
    Processed prompts: 100%|##########| 64/64 [01:00<00:00,  1.07it/s]
    slurmstepd: error: *** JOB 4242 ON node7 CANCELLED AT 2025-10-01T08:00:00 DUE TO TIME LIMIT ***
  - |
    INFO:     Application startup complete.
    slurmstepd: error: *** JOB 4242 ON node7 CANCELLED AT 2025-10-01T08:00:00 DUE TO TIME LIMIT ***
    ERROR 10-01 08:00:00 [core_client.py:564] Engine core proc EngineCore_DP0 died unexpectedly, shutting down client.
  - |
    JobID|JobName|State|ExitCode
    4242|serve|TIMEOUT|0:0
near_misses:
  - |
    INFO:     Application startup complete.
    slurmstepd: error: *** JOB 4242 ON node7 CANCELLED AT 2025-10-01T08:00:00 DUE TO TIME LIMIT ***
