origin: captured
about: 'vLLM 0.32.0 on CPU: a client''s request to a server whose --chat-template closes a loop with endif'
command: python in/req.py template
verdict: located
ending: crashed
signature: null
message: Encountered unknown tag 'endif'
first_fix: --chat-template
