origin: constructed
about: Throughput falls to zero with requests running, and only probes follow.
verdict: located
ending: open
signature: stall-generation
message: "Running: 2 reqs"
first_fix: "--no-async-scheduling"
