id: harmony-output-not-parsed
title: The output of gpt-oss broke its Harmony format
category: request
match:
  message: 'Unexpected token \d+ while expecting start token|unexpected tokens remaining in message header|Unexpected EOS while waiting for message header|^Unknown (?:channel|recipient): '
explanation: vLLM parses this model's output as Harmony messages, and the tokens were not in that order. Generating past a stop token does that, and so does a model that garbles a tool call's header.
fixes:
  - summary: Leave `ignore_eos` out of the request; benchmarks often set it.
  - summary: Download the model's current `generation_config.json`, which lists its stop tokens.
  - summary: Retry the request; the server goes on.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/22519
  - https://github.com/vllm-project/vllm/issues/23567
examples:
  - |
    openai_harmony.HarmonyError: Unexpected token 88 while expecting start token 200006
near_misses:
  - |
    SyntaxError: Unexpected token 5 while expecting a closing bracket
