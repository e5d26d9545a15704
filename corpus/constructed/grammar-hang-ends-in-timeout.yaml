origin: constructed
about: Speculative tokens after a finished grammar hang a step until its RPC times out.
verdict: diagnosed
ending: crashed
signature: stall-structured-output
message: "Running: 1 reqs"
first_fix: vllm>=0.29.0
