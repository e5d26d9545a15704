id: processor-failed
title: The model's input processor raised an error
role: wrapper
match:
  message: '^(?:Error code: \d+ - (?:\{.{0,40}?message\W+)?)?Failed to apply \w+ (?:\((?P<inner_exception>\w+): (?P<inner>.{1,600}?)\) )?on data='
explanation: The processor's own exception is chained above this one, and is not in this log.
guesses:
  - The installed transformers does not suit this model's processor.
  - An image, video or audio input is not in a form that the processor takes.
fixes:
  - summary: Triage the whole traceback, from above `The above exception was the direct cause`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/multimodal/processing.py
examples:
  - |
    RuntimeError: Failed to apply AcmeProcessor on data={'text': '<image>'} with kwargs={}
  - |
    ValueError: Failed to apply AcmeProcessor (KeyError: 'sizes') on data={'text': '<image>'} with kwargs={}
near_misses:
  - |
    RuntimeError: Failed to apply the chat template
