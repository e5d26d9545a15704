id: invalid-device-ordinal
title: A worker chose a GPU that it can't see
category: driver
match:
  message: 'invalid device ordinal|device >= 0 && device < num_gpus INTERNAL ASSERT FAILED|^Invalid device id$'
explanation: There are more workers than visible GPUs, or the variable that selects GPUs changed after PyTorch had counted them, as it can in a Ray worker.
fixes:
  - summary: Use the default loader; this one can take a worker's rank in the cluster for its GPU's number.
    when: {raised_by: fastsafetensors}
    remove: --load-format
  - summary: Keep Ray from hiding the other GPUs from each worker. Set it before Ray starts, on every node.
    when: {platform: rocm, --distributed-executor-backend: ray}
    set: {RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES: '1'}
  - summary: Check that the process sees a GPU for each worker, which is the product of the parallel sizes.
    steps: env | grep VISIBLE_DEVICES; python -c 'import torch; print(torch.cuda.device_count())'
    basis: test
  - summary: Set `CUDA_VISIBLE_DEVICES` before Python starts, not in the script. Visible GPUs are numbered from 0, whatever their real numbers.
    unless: {platform: rocm}
  - summary: Select GPUs with only one of `HIP_VISIBLE_DEVICES` and `ROCR_VISIBLE_DEVICES`, as the one renumbers what the other sees.
    when: {platform: rocm}
  - summary: On one machine, start the workers without Ray.
    when: {--distributed-executor-backend: ray}
    set: {--distributed-executor-backend: mp}
references:
  - https://github.com/vllm-project/vllm/pull/21522
  - https://github.com/vllm-project/vllm/issues/4131
  - https://github.com/vllm-project/vllm/issues/14263
  - https://github.com/foundation-model-stack/fastsafetensors/issues/36
examples:
  - 'RuntimeError: CUDA error: invalid device ordinal'
  - log: 'RuntimeError: HIP error: invalid device ordinal'
    says: ROCR_VISIBLE_DEVICES
  - log: |
      $ vllm serve org/m --load-format fastsafetensors
      Traceback (most recent call last):
        File "/venv/site-packages/fastsafetensors/loader.py", line 9, in __init__
      RuntimeError: CUDA error: invalid device ordinal
    says: "default loader"
  - log: |
      $ vllm serve org/m --distributed-executor-backend ray
      RuntimeError: HIP error: invalid device ordinal
    says: RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1
near_misses:
  - 'RuntimeError: HIP error: invalid device function'
