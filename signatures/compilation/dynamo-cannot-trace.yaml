id: dynamo-cannot-trace
title: Part of the model cannot be traced by torch.compile
category: compilation
confidence: high
refines: torch-compile-failed
match:
  - exception: 'Unsupported|GuardOnDataDependentSymNode|UserError'
    frame: 'torch/_dynamo/'
    not_message: 'Observed exception|has no attribute|No module named'
  - message: 'Graph break due to unsupported|Could not guard on data-dependent expression|Attempted to call function marked as skipped|Dynamic control flow is not supported|^Data-dependent branching'
  - line: 'torch\._dynamo\.exc\.Unsupported: (?!Observed exception)'
    # With errors suppressed, Dynamo prints the same line and runs the function uncompiled.
    absent: 'WON''T CONVERT'
explanation: >-
  vLLM compiles the forward pass as one graph, so any Python that Dynamo cannot follow is fatal. It may be in the
  model, a quantization method or a plugin, or in a debugger's hooks.
fixes:
  - summary: Run without torch.compile.
    set: {--enforce-eager: true}
  - summary: Look at the frames under `from user code`, and remove the debugger, patch or option that brings that code in.
references:
  - https://github.com/vllm-project/vllm/issues/16006
  - https://github.com/vllm-project/vllm/issues/8066
examples:
  - |
    Traceback (most recent call last):
      File "/opt/env/lib/python3.12/site-packages/torch/_dynamo/exc.py", line 317, in unimplemented
        raise Unsupported(msg, case_name=case_name)
    torch._dynamo.exc.Unsupported: call_method on a user-defined object
  - 'torch._dynamo.exc.UserError: Could not guard on data-dependent expression u0 < 0'
  - 'torch._dynamo.exc.Unsupported: call_function id'
near_misses:
  - |
    W0304 10:00:00.100000 41 torch/_dynamo/convert_frame.py:1200] WON'T CONVERT forward /srv/app/net.py line 9
    W0304 10:00:00.100000 41 torch/_dynamo/convert_frame.py:1200] torch._dynamo.exc.Unsupported: call_function id
  - 'ValueError: Unsupported task: reward'
