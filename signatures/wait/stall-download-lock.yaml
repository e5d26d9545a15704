id: stall-download-lock
title: Another process holds the lock on the model's download
role: wait
category: model-access
rank: 12
match:
  - observation: stall
    line: 'Still waiting to acquire lock on (?P<lock_file>\S+)(?: \(elapsed: (?P<seconds>\d+))?'
  - observation: stall
    when: {work: lock}
    frame: 'weight_utils\.py:|huggingface_hub/|transformers_utils/'
explanation: Only one process at a time may fetch a model into a cache, and the others wait without a limit. The holder is another download, or what is left of an earlier vLLM.
details:
  - Process {lock_holder} holds `{awaited_lock}`.
fixes:
  - summary: Let process {lock_holder}, which holds the lock, finish its download; end it if it is hung or left over.
    basis: cure
    steps: ps -o pid,stat,etime,args -p {lock_holder}
  - summary: Find the process that holds the lock. Let it finish its download, or end it if it is hung or left over.
    unless: {lock_holder: set}
    basis: cure
    steps: lslocks -o PID,COMMAND,PATH
  - summary: If the cache is on a shared file system, the holder may be on another machine. Download to a local folder and serve that, which takes no lock.
    steps: hf download {model} --local-dir ./model
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/model_loader/weight_utils.py
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    Still waiting to acquire lock on /hub/.locks/models--org--model/ab.lock (elapsed: 10.1 seconds)
  - |
    Process 7: VLLM::Worker
    Thread 7 (idle): "MainThread"
        acquire (filelock/_api.py:344)
        download_weights_from_hf (vllm/model_executor/model_loader/weight_utils.py:300)
        load_model (vllm/v1/worker/gpu_worker.py:200)
near_misses:
  - |
    Process 7: VLLM::Worker
    Thread 7 (idle): "MainThread"
        snapshot_download (huggingface_hub/_snapshot_download.py:300)
        download_weights_from_hf (vllm/model_executor/model_loader/weight_utils.py:300)
        load_model (vllm/v1/worker/gpu_worker.py:200)
