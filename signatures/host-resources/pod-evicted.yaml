id: pod-evicted
title: Kubernetes evicted the pod for its use of {resource}
category: host-resources
confidence: high
fatal: true
match:
  - line: 'The node was low on resource: (?P<resource>memory|ephemeral-storage)'
  - line: 'Pod ephemeral local (?P<resource>storage) usage exceeds|Usage of (?P<resource>EmptyDir) volume .{1,80} exceeds the limit'
explanation: Either the pod passed its own limit, or the node ran short and evicted first the pods that use more than they request.
fixes:
  - summary: Set `resources.requests.memory` to what the pod really uses, and equal to its limit.
    when: {resource: memory}
  - summary: Put the model cache (`HF_HOME`) on a persistent volume, or raise the pod's `ephemeral-storage` and the volume's `sizeLimit`.
    unless: {resource: memory}
references:
  - https://www.kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/
examples:
  - log: 'Warning  Evicted  2m  kubelet  The node was low on resource: ephemeral-storage.'
    says: HF_HOME
  - 'Warning  Evicted  2m  kubelet  Pod ephemeral local storage usage exceeds the total limit of containers 20Gi.'
near_misses:
  - 'Warning  Evicted  2m  kubelet  The node was low on resource: pids.'
