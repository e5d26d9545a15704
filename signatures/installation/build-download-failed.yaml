id: build-download-failed
title: The source build could not fetch a dependency
category: installation
confidence: high
refines: child-command-failed
match:
  - message: 'unable to access ''https://github\.com/[\w-]+/(?P<project>(?i:cutlass|flash-attention|flashmla|onednn|triton|deepgemm|qutlass|composable_kernel))\b'
  - message: 'CMake Error at \S{0,300}?(?P<project>[\w-]{1,40})-populate-gitclone\.cmake'
  - exception: CalledProcessError
    stated_by: 'Failed to clone repository: ''\S{1,200}/(?P<project>[\w-]+)'
  - message: 'subprocess-exited-with-error'
    stated_by: 'Failed to clone repository: ''\S{1,200}/(?P<project>[\w-]+)'
explanation: CMake clones `{project}` from GitHub during the build, and the clone failed. A package mirror does not cover that.
fixes:
  - summary: Give the build a route to GitHub, for instance with `https_proxy`, and run it again.
  - summary: Clone the revision that the CMake files name elsewhere, and point `VLLM_CUTLASS_SRC_DIR` and `VLLM_FLASH_ATTN_SRC_DIR` at the copies.
    when: {project: '~(?i)cutlass|flash-att'}
    versions: '>=0.6.5'
  - summary: Unless you are changing kernels, install a released wheel or image instead.
references:
  - https://github.com/vllm-project/vllm/issues/7368
  - https://github.com/vllm-project/vllm/blob/v0.35.0/CMakeLists.txt
examples:
  - "fatal: unable to access 'https://github.com/vllm-project/flash-attention.git/': Connection timed out"
  - |
    CMake Error at cutlass-subbuild/cutlass-populate-prefix/tmp/cutlass-populate-gitclone.cmake:39 (message):
  - |
    Failed to clone repository: 'https://github.com/nvidia/cutlass.git'
    subprocess.CalledProcessError: Command '['cmake', '--build', '.']' returned non-zero exit status 1.
  - |
    Failed to clone repository: 'https://github.com/nvidia/cutlass.git'
    error: subprocess-exited-with-error
near_misses:
  - "fatal: unable to access 'https://github.com/acme/prompts.git/': Connection timed out"
