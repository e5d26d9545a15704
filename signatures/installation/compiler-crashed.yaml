id: compiler-crashed
title: The compiler itself crashed during the build
category: installation
refines: [child-command-failed, source-does-not-compile]
match:
  - message: '''(?:ptxas|cicc|cudafe\+\+)'' died due to signal (?:11|6)\b|internal compiler error: (?!Killed)'
  - exception: CalledProcessError
    stated_by: '(?:ptxas|cicc) terminated \(signal: 11\)|internal compiler error: Segmentation'
explanation: That is a fault in this version of the compiler, which one of the kernels sets off.
fixes:
  - summary: Build with another version of the CUDA toolkit or of GCC, ideally the one in this vLLM's Dockerfile.
  - summary: Unless you are changing kernels, install a released wheel or image instead.
references:
  - https://github.com/vllm-project/vllm/issues/15435
examples:
  - "nvcc error   : 'ptxas' died due to signal 11 (Invalid memory reference)"
  - |
    sh: line 1: cicc terminated (signal: 11)
    subprocess.CalledProcessError: Command '['cmake', '--build', '.']' returned non-zero exit status 1.
near_misses:
  - "nvcc error   : 'cicc' died due to signal 9 (Kill signal)"
