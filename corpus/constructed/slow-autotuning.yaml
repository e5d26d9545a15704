origin: constructed
about: The engine waits for minutes while a bar moves.
verdict: no_failure
ending: open
