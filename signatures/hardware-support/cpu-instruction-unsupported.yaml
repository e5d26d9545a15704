id: cpu-instruction-unsupported
title: This CPU lacks an instruction set that the build uses
category: hardware-support
match:
  - message: '^(?:Fatal Python error: )?Illegal instruction|^SIGILL received|^Caught signal 4 |died with <Signals\.SIGILL'
  - message: 'needs the cpu support avx'
  - line: '^Unable to get JIT kernel for brgemm'
fatal: true
refines: child-command-failed
explanation: vLLM's CPU kernels, or another native library, use instructions such as AVX-512 or AVX2. This processor, or the virtual machine's model of it, probably lacks them.
fixes:
  - summary: Try 32-bit arithmetic, which needs fewer instruction sets than 16-bit.
    when: {message: '~brgemm|needs the cpu support'}
    set: {--dtype: float32}
    caveat: The weights and the KV cache need twice the memory.
    basis: test
  - summary: See which sets the CPU has. If you use a prebuilt CPU wheel or image, build vLLM on this machine instead.
    steps: lscpu | grep -oE 'avx\w*|amx\w*' | sort -u
  - summary: In a virtual machine, pass the host's CPU model through; on Apple silicon, use an arm64 image.
references:
  - https://github.com/vllm-project/vllm/issues/18660
  - https://github.com/vllm-project/vllm/issues/4542
  - https://github.com/vllm-project/vllm/issues/10478
  - https://github.com/vllm-project/vllm/issues/12753
examples:
  - 'Illegal instruction (core dumped)'
  - log: 'Unable to get JIT kernel for brgemm. Params: M=8, N=8, K=128'
    says: --dtype float32
  - log: 'RuntimeError: mkldnn_linear: bf16 path needs the cpu support avx_ne_convert or avx512bw, avx512vl and avx512dq'
    says: '--dtype float32'
near_misses:
  - 'RuntimeError: CUDA error: an illegal instruction was encountered'
