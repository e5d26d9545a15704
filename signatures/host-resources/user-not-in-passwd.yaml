id: user-not-in-passwd
title: The container's user id has no name
category: host-resources
confidence: high
match:
  - message: 'getpwuid\(\): uid not found'
  - message: '^No username set in the environment'
explanation: PyTorch names its compile cache after the user, and this id is not in `/etc/passwd`. That is usual on OpenShift and with `docker run --user`.
fixes:
  - summary: Give the user a name, and a home that it can write to.
    set: {USER: vllm, HOME: /tmp}
    caveat: Caches then go under `/tmp`, unless `HF_HOME` and `VLLM_CACHE_ROOT` point elsewhere.
  - summary: Or add the user to `/etc/passwd` in the image.
references:
  - https://github.com/vllm-project/vllm/issues/19504
examples:
  - log: "KeyError: 'getpwuid(): uid not found: 1234'"
    says: USER
  - 'OSError: No username set in the environment'
near_misses:
  - "KeyError: 'uid not found in the request'"
