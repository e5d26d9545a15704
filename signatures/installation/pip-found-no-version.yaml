id: pip-found-no-version
title: No release of `{package}` fits this machine
category: installation
confidence: high
last_resort: true
match:
  - message: '(?:Could not find a version that satisfies the requirement|No matching distribution found for) (?P<package>[\w.-]+)'
    absent: 'Initializing an? (?:V[01] )?LLM engine'
  - message: 'Package ''(?P<package>[\w.-]+)'' requires a different Python'
    absent: 'Initializing an? (?:V[01] )?LLM engine'
  - message: '^(?:ERROR: )?(?P<package>\w+)-\S{1,200}\.whl is not a supported wheel on this platform'
    absent: 'Initializing an? (?:V[01] )?LLM engine'
explanation: The required version has no wheel for this Python, operating system or processor, or the index that pip asked does not carry it.
fixes:
  - summary: Install in a new environment with Python 3.12, on Linux with glibc 2.28 or later.
    steps: uv venv --python 3.12 --seed vllm-env
  - summary: For a version that ends in `+cpu`, `+rocm` or `.dev`, add the index that vLLM's installation guide gives for your device; old nightly builds get deleted.
    when: {message: '~\+\w|\.dev'}
  - summary: Check that pip can reach its index, and that a mirror is up to date.
    basis: test
    steps: pip config list
references:
  - https://github.com/vllm-project/vllm/issues/6622
examples:
  - 'ERROR: Could not find a version that satisfies the requirement torch==2.5.1 (from versions: 2.6.0, 2.7.0)'
  - |
    #9 4.210 ERROR: No matching distribution found for vllm==0.11.0
  - |
    ERROR: Package 'vllm' requires a different Python: 3.9.18 not in '<3.14,>=3.10'
  - |
    ERROR: vllm-0.11.0-cp38-abi3-manylinux1_x86_64.whl is not a supported wheel on this platform.
near_misses:
  - 'ERROR: Could not open requirements file: requirements.txt'
