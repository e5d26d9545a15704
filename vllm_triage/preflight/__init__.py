"""Check a vLLM command before it starts. `checking.check` is the way in; see docs/check.md."""
