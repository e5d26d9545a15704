id: stall-before-weights
title: The weights have not begun to load
role: wait
category: model-access
confidence: low
last_resort: true
rank: 50
match:
  observation: stall
  when: {work: [model-build, weights-fetch]}
explanation: vLLM builds the model and fetches its weights here, and logs nothing until it has them.
guesses:
  - text: A large download, which shows no bar; one that has stalled; or another process that holds the download's lock.
    unless: {model: '~^[/.~]'}
  - The model's folder is on slow or unreachable storage.
fixes:
  - summary: Download the model first, where progress shows, and then start vLLM with HF_HUB_OFFLINE=1. If that hangs too, set HF_HUB_DISABLE_XET=1.
    unless: {model: '~^[/.~]'}
    steps: hf download {model}
  - summary: Look for another process that holds the download's lock, and end it if it is left over.
    unless: {model: '~^[/.~]'}
    steps: lslocks -o PID,COMMAND,PATH
  - summary: While it waits, see what each process is doing.
    unless: {has_stacks: true}
    steps: vllm-triage inspect
  - summary: Start without reading weights. If that comes up, the storage or the download is at fault.
    set: {--load-format: dummy}
    caveat: The model then answers nonsense.
references:
  - https://github.com/vllm-project/vllm/issues/17676
examples:
  - log: |
      (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
      (Worker pid=3) INFO 10-01 08:00:10 [gpu_model_runner.py:9] Starting to load model org/model...
    says: [hf download org/model]
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker pid=3) INFO 10-01 08:00:10 [gpu_model_runner.py:9] Starting to load model org/model...
    (Worker pid=3) INFO 10-01 08:00:40 [gpu_model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
