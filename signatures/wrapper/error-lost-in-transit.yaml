id: error-lost-in-transit
title: Another process failed, and its error could not be passed on
role: wrapper
match:
  - message: 'Failed to unpickle serialized exception'
  - frame: 'ray/exceptions\.py:from_(?:ray_exception|bytes)'
  - exception: TypeError
    message: '(?:Error|Exception)\.__init__\(\) (?:missing|takes) \d'
    statement: 'loads\('
explanation: This error came of rebuilding the real one, which is only in the output of the process that had it.
guesses:
  - A worker raised an exception whose class can't be pickled, or can't be imported here.
fixes:
  - summary: Triage the workers' own output; under Ray it is in `/tmp/ray/session_latest/logs` on each node.
references:
  - https://github.com/ray-project/ray/issues/54341
examples:
  - 'RuntimeError: Failed to unpickle serialized exception'
  - |
    Traceback (most recent call last):
      File "/venv/lib/python3.12/site-packages/ray/exceptions.py", line 51, in from_ray_exception
        return pickle.loads(ray_exception.serialized_exception)
    ModuleNotFoundError: No module named 'acme'
  - |
    Traceback (most recent call last):
      File "/usr/lib/python3.12/multiprocessing/connection.py", line 251, in recv
        return _ForkingPickler.loads(buf.getbuffer())
    TypeError: AcmeError.__init__() missing 1 required positional argument: 'code'
near_misses:
  - "TypeError: AcmeError.__init__() missing 1 required positional argument: 'code'"
