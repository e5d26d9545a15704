origin: captured
about: A worker got SIGSTOP, and then a request came. The output of py-spy and ps follows the log.
verdict: diagnosed
ending: open
signature: stall-process-stopped
message: Worker_TP1 is stopped
first_fix: kill -CONT 2687
