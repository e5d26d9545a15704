id: cutlass-error
title: A CUTLASS matrix kernel failed to run
category: kernel
confidence: medium
match:
  - message: '^Error Internal\b|[Cc]utlass (?:error|gemm)\W.{0,80}(?:Error Internal|[Ff]ailed to (?:run|initialize))|Failed to (?:run|initialize) cutlass'
compute: synchronous_launches
explanation: vLLM uses these kernels for quantized layers. Usually the one chosen does not suit this GPU or this shape; it also fails after another kernel has crashed.
fixes:
  - summary: For an FP4 checkpoint, use Marlin's MoE kernels; a grouped product is the experts' work.
    when: {message: '~(?i)grouped gemm', quantization: ['~fp4|modelopt|compressed', unset]}
    set: {--moe-backend: marlin}
  - summary: Use another kernel for the FP8 and INT8 linear layers.
    unless: {message: '~(?i)grouped gemm|FP4 gemm'}
    versions: '>=0.36.0'
    set: {VLLM_DISABLED_KERNELS: 'CutlassFp8LinearKernel,CutlassFp8BlockLinearKernel,CutlassInt8LinearKernel'}
    caveat: The others may be slower.
  - summary: Use another kernel for the FP8 and INT8 linear layers.
    unless: {message: '~(?i)grouped gemm|FP4 gemm'}
    versions: '>=0.20.0,<0.36.0'
    set: {VLLM_DISABLED_KERNELS: 'CutlassFP8ScaledMMLinearKernel,CutlassFp8BlockScaledMMKernel,CutlassInt8ScaledMMLinearKernel'}
    caveat: The others may be slower.
  - summary: Serve the model's 16-bit checkpoint, or one in another format such as AWQ or GPTQ.
  - summary: Upgrade to vLLM 0.20.0 or later, where another kernel can be chosen.
    upgrade_to: 0.20.0
    basis: test
  - summary: Run without CUDA graphs and with synchronous launches, so that the traceback ends at the kernel at fault.
    changes_from: synchronous_launches
    caveat: This is slow, so use it only to find the fault.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/14601
  - https://github.com/vllm-project/vllm/pull/38423
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/model_executor/kernels/linear/__init__.py
examples:
  - 'RuntimeError: Error Internal'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.0
      RuntimeError: Failed to initialize cutlass TMA WS grouped gemm. Error: Error Internal
    says: --moe-backend marlin
    never_says: VLLM_DISABLED_KERNELS
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.36.0
      RuntimeError: Error Internal
    says: CutlassFp8LinearKernel
    never_says: ScaledMM
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.35.0
      RuntimeError: Error Internal
    says: CutlassFP8ScaledMMLinearKernel
    never_says: CutlassFp8LinearKernel
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.7.3
      RuntimeError: Error Internal
    says: Upgrade to vLLM 0.20.0
near_misses:
  - 'RuntimeError: Error Internal_state is missing'
