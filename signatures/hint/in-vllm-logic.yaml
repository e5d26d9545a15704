id: in-vllm-logic
title: vLLM's own code broke one of its assumptions
role: hint
category: internal
rank: 60
match:
  - exception: 'AssertionError|KeyError|IndexError|AttributeError|TypeError|NameError|UnboundLocalError|ZeroDivisionError|StopIteration|RecursionError'
    # An assertion that asks something of the user is a refusal.
    not_message: '^Please '
    when: {raised_by: vllm}
  - exception: '\w*(?:Error|Exception)'
    phase: [serving, profiling, capturing-graphs, warming-up]
    when: {raised_by: vllm}
  # What torch and vLLM say of tensors that do not fit each other is never the user's to mend.
  - message: 'shape mismatch|size of (?:the )?tensor|be on the same device|invalid for input of size|should be the same|cannot be multiplied|multimodal tokens to \d+ placeholders|Already borrowed'
    unless: {raised_by: script}
  # With no frames, the name of one of vLLM's classes is the evidence.
  - exception: 'AttributeError|TypeError'
    message: '^''?\w*(?:Config|ModelRunner|Scheduler|Worker|Executor|AttentionImpl|Metadata|EngineCore)(?:'' object has no|\.\w+\(\) )'
    unless: {raised_by: set}
details:
  - text: No check of vLLM's foresaw it, so it looks like a bug in vLLM, which some option or input may set off.
    when: {raised_by: vllm, statement: set}
    unless: {statement: '~^(?:raise|assert)\b', exception: [AssertionError, JSONDecodeError, UnicodeDecodeError]}
  - text: An assertion failed, so this is a bug in vLLM, or a setup or input that it does not expect.
    when: {raised_by: vllm, exception: AssertionError}
  # A clone without vLLM's tags calls itself 0.1, and that is mostly a fork.
  - text: This vLLM was built from a checkout; if that has changes of its own, suspect them first.
    when: {vllm_version: '~^0\.1\.dev', raised_by: vllm}
references:
  - https://github.com/vllm-project/vllm/issues/8881
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/core/kv_cache_manager.py", line 9, in free
          blocks[9].free()
      IndexError: an odd thing happened
    says: bug in vLLM
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in execute_model
          raise RuntimeError(
      RuntimeError: an odd thing happened
    never_says: bug in vLLM
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in execute_model
          json.loads(text)
      json.decoder.JSONDecodeError: an odd thing happened
    never_says: bug in vLLM
  - |
    RuntimeError: shape mismatch in the flux
  - |
    AttributeError: 'Scheduler' object has no attribute 'odd'
  - log: |
      INFO 03-04 10:00:00 [core.py:9] Initializing a V1 LLM engine (v0.1.dev9+gabcdef0) with config: model='org/m'
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/flux.py", line 9, in run
      KeyError: 'flux'
    says: "changes of its own"
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/benchmarks/flux.py", line 9, in main
    AssertionError: Please give the Scheduler a size, as shape and flux should be alike.
  - |
    Traceback (most recent call last):
      File "./evaluate.py", line 9, in main
    RuntimeError: shape mismatch in the flux
