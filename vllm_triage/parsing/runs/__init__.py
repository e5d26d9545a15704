"""Tell the starts of vLLM in one log apart, and gather what belongs to each."""
