id: stall-encoder-profile
title: The trial run with the largest images or video has not finished
role: wait
category: kernel
rank: 45
match:
  observation: stall
  when: {work: encoder-profile}
explanation: To measure memory, vLLM runs the encoder on the largest input that the model allows. Without a fast attention kernel that can take an hour.
fixes:
  - summary: Skip the encoder's trial run.
    set: {--skip-mm-profiling: true}
    caveat: No memory is then set aside for the encoder, so a large image can run out of it.
  - summary: Allow fewer or smaller inputs with `--limit-mm-per-prompt`, such as no video.
  - summary: While it waits, see what each process is doing.
    unless: {has_stacks: true}
    steps: vllm-triage inspect
references:
  - https://docs.vllm.ai/en/latest/configuration/conserving_memory/
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker pid=3) INFO 10-01 08:00:30 [gpu_model_runner.py:9] Encoder cache will be initialized with a budget of 16384 tokens, and profiled with 1 image items of the maximum feature size.
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker pid=3) INFO 10-01 08:00:30 [gpu_model_runner.py:9] Encoder cache will be initialized with a budget of 16384 tokens, and profiled with 1 image items of the maximum feature size.
    (APIServer pid=1) INFO:     Application startup complete.
