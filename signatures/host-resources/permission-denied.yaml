id: permission-denied
title: A file or folder is closed to this user
category: host-resources
match:
  message: '\[Errno (?:13|30)\] (?:Permission denied|Read-only file system): [''"](?P<path>[\w.-]{0,100}/[^''"]{1,300})'
explanation: The user that runs vLLM may not use `{path}`, or the volume is mounted read-only.
fixes:
  - summary: Compare this user with the owner and mode of each part of the path, and grant the permission that is missing with `chmod` or `chown`.
    steps: id && namei -l {path}
  - summary: In a container, run as the volume's owner, with `docker run --user` or the pod's `runAsUser` and `fsGroup`.
references:
  - https://github.com/vllm-project/vllm/issues/2719
examples:
  - log: "PermissionError: [Errno 13] Permission denied: '/models/acme/config.json'"
    says: namei -l /models/acme/config.json
  - "PermissionError: [Errno 13] Permission denied: 'models/acme/model.safetensors'"
near_misses:
  - "PermissionError: [Errno 13] Permission denied: 'nvcc'"
