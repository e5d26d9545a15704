id: pod-probe-failed
title: Kubernetes restarted the container because its {probe} probe failed
category: host-resources
fatal: true
last_resort: true
match:
  observation: probe-restart
  when: {probe: [liveness, startup]}
explanation: vLLM answers `/health` only once the model is loaded and compiled, which can take many minutes. If it had been serving, the engine had died or stalled.
fixes:
  - summary: 'Give the container a `startupProbe` on `/health` that outlasts the start, such as `periodSeconds: 10` with `failureThreshold: 180`.'
  - summary: If it had been serving, triage the killed container's own log, from `kubectl logs --previous`.
references:
  - https://github.com/vllm-project/vllm/issues/17386
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/deployment/k8s.md
examples:
  - 'Normal   Killing  3m  kubelet  Container vllm failed startup probe, will be restarted'
near_misses:
  - observation: {kind: probe-restart, supervisor: kubernetes, probe: readiness}
