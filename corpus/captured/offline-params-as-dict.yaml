origin: captured
about: 'vLLM 0.32.0 on CPU: a script passes a dict in place of SamplingParams. It was forked from a process that had imported vLLM, whose frames are removed.'
command: VLLM_ENABLE_V1_MULTIPROCESSING=0 python in/dictparams.py
verdict: located
ending: crashed
signature: null
message: params must be either SamplingParams
first_fix: SamplingParams(**...)
