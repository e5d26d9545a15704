"""What is known of an incident from outside vLLM's log, as typed observations."""
