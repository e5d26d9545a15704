id: asked-to-stop
title: vLLM was asked to stop
role: stop
match:
  # For a server that came up, Slurm's time limit is the ordinary way to end.
  - line: 'CANCELLED AT \S+ DUE TO TIME LIMIT'
    phase: serving
    absent: ['^Processed prompts: ', 'died unexpectedly|EngineDeadError']
  - line: '\[shutdown\] (?:EngineCore: trigger received signal|API server: shutdown triggered)|^Shutdown initiated \(timeout'
  - line: '^Shutting down FastAPI HTTP server|^Received KeyboardInterrupt, shutting down|^Gracefully stopping http server|^Shutting down$|process received SIG(?:INT|TERM)'
  - line: 'CANCELLED AT \S+ (?:DUE (?i:to) SIGNAL \w+ )?\*\*\*'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/engine/core.py
examples:
  - |
    INFO 10-01 08:00:00 [core.py:1454] [shutdown] EngineCore: trigger received signal=SIGINT
  - |
    INFO:     Application startup complete.
    slurmstepd: error: *** JOB 42 ON n1 CANCELLED AT 2026-06-22T17:02:09 DUE TO TIME LIMIT ***
  - 'INFO 10-01 08:00:00 [launcher.py:80] Shutting down FastAPI HTTP server.'
  - 'error: *** JOB 42 ON n1 CANCELLED AT 2026-06-22T17:02:09 DUE to SIGNAL Terminated ***'
near_misses:
  - 'INFO 10-01 08:00:00 [utils.py:70] Shutting down the idle connections'
