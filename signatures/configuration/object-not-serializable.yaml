id: object-not-serializable
title: An object can't be sent to the engine's process
category: configuration
confidence: high
match:
  message: 'is not serializable\W{0,3}Set VLLM_ALLOW_INSECURE_SERIALIZATION=1'
explanation: Calls such as `collective_rpc()` and `apply_model()` cross a process boundary, and by default only plain data and tensors may.
fixes:
  - summary: Put the function in a `worker_extension_cls`, and call it by its name with plain arguments.
  - summary: Allow pickle.
    set: {VLLM_ALLOW_INSECURE_SERIALIZATION: 1}
    caveat: Whoever can reach the engine's sockets can then run code in it.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/serial_utils.py
examples:
  - |
    TypeError: Object of type <class 'function'> is not serializableSet VLLM_ALLOW_INSECURE_SERIALIZATION=1 to allow fallback to pickle-based serialization.
near_misses:
  - |
    TypeError: Object of type Tensor is not serializable as JSON. VLLM_ALLOW_INSECURE_SERIALIZATION has no effect here.
