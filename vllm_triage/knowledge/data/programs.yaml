# How vLLM shows in other programs' records, for tying those to a run.

# A process as the kernel names it, cut to 15 characters.
own_process: '(?i)vllm'
# One whose death the process above it would log.
watched_process: 'VLLM::(?:Engine|Worker)'
# One that may be vLLM's, or a compiler that it started, but may as well be another program's.
possible_process: '(?i)python|pt_main|ray::|uvicorn|cicc|nvcc|ptxas|cc1plus|clang|ninja|cuda-Evt|unknown'
# A container's name, image, command or resources; or a unit's, service's or job's name.
own_container: '(?i)vllm(?![-_]?(?:router|exporter|proxy))|(?:nvidia|amd)\.com/gpu'
# Of several containers in a pod that seem to be vLLM's, the one that asks for this is.
gpu_resource: '(?:nvidia|amd)\.com/gpu'
# The names of services that often run beside vLLM.
other_container: '(?i)redis|valkey|postgres|mysql|mariadb|mongo|elasticsearch|qdrant|milvus|minio|etcd|nginx|envoy|istio|traefik|caddy|prometheus|grafana|exporter|fluent|webui|litellm|router|proxy'
# Xids that end only the program that caused them.
contained_xids: [13, 31, 43, 45, 68, 69, 94]
