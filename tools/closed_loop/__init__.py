"""Make vLLM refuse random settings, follow the first fix, and see whether vLLM then accepts them."""
