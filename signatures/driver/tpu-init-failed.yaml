id: tpu-init-failed
title: The TPU runtime failed to start
category: driver
confidence: medium
match:
  message: 'TPU initialization failed|Failed to get global TPU topology|Unable to initialize backend .tpu.|TPU is already in use by (?:another )?process'
explanation: It needs sole use of the chips, a VM image made for this TPU generation, and every host of the slice.
fixes:
  - summary: Start vLLM on all hosts of the slice, joined in one Ray cluster, with a `--tensor-parallel-size` that covers its chips.
    when: {whole_message: '~worker.addresses'}
  - summary: Stop the other process that has the TPU open.
    unless: {whole_message: '~worker.addresses|topology'}
    steps: sudo lsof -w /dev/accel* /dev/vfio/*
  - summary: Create the VM with the runtime version for its TPU generation, and keep the `libtpu` that vLLM's requirements pin.
    unless: {whole_message: '~already in use|busy'}
  - summary: Run a container with `--privileged --net host`, so that it reaches the chips and the VM's metadata.
    unless: {whole_message: '~already in use|busy|worker.addresses'}
references:
  - https://github.com/vllm-project/vllm/issues/12179
  - https://github.com/vllm-project/vllm/issues/16243
examples:
  - log: 'RuntimeError: TPU initialization failed: open(/dev/vfio/0): Device or resource busy'
    says: lsof
    never_says: runtime version
  - 'RuntimeError: Bad StatusOr access: INTERNAL: Failed to get global TPU topology.'
near_misses:
  - "RuntimeError: Unable to initialize backend 'cuda'"
