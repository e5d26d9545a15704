# How vLLM shows in other programs' records, for tying those to a run.

# A process as the kernel names it, cut to 15 characters.
own_process: '(?i)vllm'
# One that may be vLLM's, or a compiler that it started, but may as well be another program's.
possible_process: '(?i)python|pt_main|ray::|uvicorn|cicc|nvcc|ptxas|cc1plus|clang|ninja|cuda-Evt|unknown'
# A container's name, image, command or resources; or a unit's, service's or job's name.
own_container: '(?i)vllm(?![-_]?router)|(?:nvidia|amd)\.com/gpu'
