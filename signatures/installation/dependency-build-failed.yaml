id: dependency-build-failed
title: A source build of `{package}` failed
category: installation
last_resort: true
match:
  phase: installing
  evidence: '(?:Failed building wheel for|Failed to build `?) ?(?P<package>xformers|flash[-_]attn|flashinfer[\w-]*|outlines[-_]core|xgrammar|llguidance|sentencepiece|mamba[-_]ssm|llvmlite)\b'
explanation: No prebuilt wheel of it fits this Python, glibc or processor, so pip fell back to its source.
fixes:
  - summary: Use Python 3.12 on a distribution with glibc 2.28 or later, or the `vllm/vllm-openai` image, where wheels exist.
    steps: python --version; ldd --version
  - summary: Have pip refuse that source build, so that it picks a wheel or says why none fits.
    basis: test
    steps: pip install vllm --only-binary {package}
references:
  - https://github.com/vllm-project/vllm/issues/17015
examples:
  - |
    Traceback (most recent call last):
      File "/opt/env/lib/python3.12/site-packages/setuptools/build_meta.py", line 300, in run_setup
        exec(code, locals())
    KeyError: 'sources'
    ERROR: Failed building wheel for xformers
near_misses:
  - |
    Traceback (most recent call last):
      File "/opt/env/lib/python3.12/site-packages/setuptools/build_meta.py", line 300, in run_setup
        exec(code, locals())
    KeyError: 'sources'
    ERROR: Failed building wheel for billing
