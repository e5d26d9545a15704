id: stall-download
title: The download from the model hub has not finished
role: wait
category: model-access
rank: 40
match:
  - observation: stall
    when: {work: download}
  - observation: stall
    line: 'Trying to resume download\.\.\.'
explanation: A connection that stops delivering is not always noticed, and vLLM shows no bar for the weights, so a stalled download and a large one look alike in the log.
details:
  - text: It was still advancing.
    when: {is_advancing: true}
fixes:
  - summary: Download the model first, where progress shows and a retry resumes. Then start vLLM with HF_HUB_OFFLINE=1.
    steps: hf download {model}
  - summary: Use plain HTTP in place of the Xet and hf_transfer clients, which can hang behind a proxy or firewall.
    set: {HF_HUB_DISABLE_XET: 1, HF_HUB_ENABLE_HF_TRANSFER: 0}
  - summary: See whether the cache still grows, and has room.
    steps: du -sh ~/.cache/huggingface/hub; df -h ~/.cache/huggingface
references:
  - https://docs.vllm.ai/en/latest/usage/troubleshooting/#hangs-downloading-a-model
  - https://github.com/vllm-project/vllm/issues/20891
examples:
  - |
    Process 7: VLLM::Worker
    Thread 7 (idle): "MainThread"
        snapshot_download (huggingface_hub/_snapshot_download.py:300)
        load_model (vllm/v1/worker/gpu_worker.py:200)
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    Trying to resume download...
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    Trying to resume download...
    (Worker pid=3) INFO 10-01 08:00:40 [gpu_model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
