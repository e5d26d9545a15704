id: stall-weights-read
title: Reading the weights has not finished
role: wait
category: weights
rank: 40
match:
  observation: stall
  when: {work: [weights-read, storage]}
  unless: {phase: serving}
explanation: Weights are read through memory maps by default, which is very slow on a network file system and waits without a limit where the storage does not answer.
details:
  - The bar stood at {bar}.
  - text: It had been moving, so the storage may be only slow.
    when: {is_advancing: true}
  - '{stuck} sleeps in the kernel''s `{wchan}`.'
fixes:
  - summary: Check that the weight files are regular files that read at a good speed, and that the machine is not swapping. If the storage or its mount is at fault, copy the model to a local disk.
    steps: ["ls -lL MODEL_FOLDER", "dd if=MODEL_FOLDER/SHARD.safetensors of=/dev/null bs=16M status=progress", "free -h"]
  - summary: On a network file system, read each file in one piece.
    set: {--safetensors-load-strategy: eager}
    caveat: Each worker then holds a whole file in RAM.
  - summary: Start without reading weights. If that comes up, the storage is at fault.
    set: {--load-format: dummy}
    caveat: The model then answers nonsense.
references:
  - https://docs.vllm.ai/en/latest/usage/troubleshooting/#hangs-loading-a-model-from-disk
examples:
  - log: |
      (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
      Loading safetensors checkpoint shards:   0% Completed | 0/4 [00:00<?, ?it/s]
    says: [0/4]
    never_says: [only slow]
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    Loading safetensors checkpoint shards: 100% Completed | 4/4 [00:09<00:00, 2.2s/it]
    (Worker pid=3) INFO 10-01 08:00:40 [gpu_model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
