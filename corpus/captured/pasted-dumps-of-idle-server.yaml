origin: captured
about: An idle server. The output of py-spy and ps follows the log.
verdict: no_failure
ending: open
