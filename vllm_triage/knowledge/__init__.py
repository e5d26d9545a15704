"""What is true of vLLM by release, as data, and the arithmetic that signatures call."""
