origin: constructed
about: Two workers wait for a lock file of AITER's.
verdict: diagnosed
ending: open
signature: stall-aiter-lock
message: baton release
first_fix: stale lock
