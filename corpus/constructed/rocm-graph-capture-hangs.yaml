origin: constructed
about: Graph capture on two Radeon GPUs stands at 0% while the engine waits.
verdict: diagnosed
ending: open
signature: stall-graph-capture
message: No available shared memory
first_fix: NCCL_PROTO
