"""Records to facts: version, model, arguments, parallel sizes, GPUs, memory, platform and phase."""
