id: stall-structured-output
title: Generation hangs on a request with structured output
role: wait
category: internal
rank: 30
match:
  - observation: stall
    when: {work: grammar}
  - observation: stall
    phase: serving
    when: {uses_speculation: true}
    evidence: 'The matcher has terminated after accepting the stop token'
explanation: All requests share each step, so one grammar that does not finish stops them all. A longer timeout does not help.
details:
  - text: XGrammar was given speculative tokens after its grammar had ended.
    when: {uses_speculation: true}
    unless: {work: grammar}
fixes:
  - summary: Upgrade to a release that gives XGrammar no tokens after the end of its grammar.
    when: {uses_speculation: true}
    upgrade_to: 0.29.0
    basis: cure
  - summary: Run without speculative decoding, for as long as clients ask for structured output or tool calls.
    when: {uses_speculation: true}
    unless: {--speculative-config: set}
  - summary: Run without speculative decoding, for as long as clients ask for structured output or tool calls.
    when: {--speculative-config: set}
    remove: --speculative-config
  - summary: Use another grammar backend than xgrammar.
    set: {--structured-outputs-config: {backend: guidance}}
  - summary: Restart the server, and simplify the schema of the last request; long enums, deep nesting and large repeat counts take longest.
references:
  - https://github.com/vllm-project/vllm/blob/v0.29.0/vllm/v1/structured_output/backend_xgrammar.py
examples:
  - |
    Process 7: VLLM::EngineCore
    Thread 7 (active): "MainThread"
        fill_next_token_bitmask (xgrammar/matcher.py:300)
        step (vllm/v1/engine/core.py:200)
  - log: |
      (EngineCore pid=2) INFO 10-01 08:00:00 [core.py:9] Initializing a V1 LLM engine (v0.24.0) with config: model='org/model', speculative_config=SpeculativeConfig(method='eagle3', num_spec_tokens=2), dtype=torch.bfloat16
      (APIServer pid=1) INFO:     Application startup complete.
      grammar_matcher.cc:600: Warning: The matcher has terminated after accepting the stop token, but is trying to accept new token with id 9.
      (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
      (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    says: [vllm>=0.29.0]
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO:     Application startup complete.
    grammar_matcher.cc:600: Warning: The matcher has terminated after accepting the stop token, but is trying to accept new token with id 9.
