"""Which changes to try next. It starts nothing, and knows nothing of vLLM."""
