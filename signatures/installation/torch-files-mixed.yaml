id: torch-files-mixed
title: torch registered one of its own kernels twice
category: installation
refines: torch-compile-failed
match:
  message: '^duplicate (?:template name|extern kernel)'
explanation: Its compiler imports every file in its kernel folder, so this usually means that files of an earlier torch are still there. In a notebook, it also follows an import that failed halfway.
fixes:
  - summary: Uninstall torch, delete the `torch` folder that stays in `site-packages`, and install the same torch again; or use a fresh virtual environment.
    steps: pip show torch | grep -E 'Version|Location'
    basis: test
  - summary: In a notebook, restart the kernel, and read the first error.
    basis: test
references:
  - https://github.com/pytorch/pytorch/issues/186220
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/torch/_inductor/select_algorithm.py", line 50, in __init__
    AssertionError: duplicate template name
near_misses:
  - |
    ValueError: Found a duplicate template name in the chat templates
