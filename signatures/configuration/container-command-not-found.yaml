id: container-command-not-found
title: The container could not start `{program}`
category: configuration
confidence: high
fatal: true
match:
  line: 'exec: \\?"(?P<program>[^"\\]{1,300})\\?": (?:executable file not found in \$PATH|stat .{1,300}: no such file or directory)'
explanation: The runtime takes the first item of the command as the program, and the image has none by that name.
fixes:
  - summary: Make the program and each of its arguments an item of their own in `command` and `args`.
    when: {program: '~\s'}
  - summary: Name the program too, as in `vllm serve`; this image has no entry point that does.
    when: {program: '~^-|^serve$'}
  - summary: Write `python3`.
    when: {program: python}
  - summary: With the `vllm/vllm-openai` image, leave `command` out, and give only the model and the options.
  - summary: Look up the image's own entry point, and where it keeps the program.
    steps: docker inspect --format '{{.Config.Entrypoint}} {{.Config.Env}}' IMAGE
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/15007
  - https://github.com/vllm-project/vllm/issues/4462
  - https://github.com/vllm-project/production-stack/issues/454
examples:
  - log: |
      docker: Error response from daemon: OCI runtime create failed: unable to start container process: exec: "python": executable file not found in $PATH: unknown.
    says: 'python3'
  - log: |
      Message: failed to create containerd task: exec: "vllm serve acme/tern": stat vllm serve acme/tern: no such file or directory: unknown
    says: 'an item of their own'
near_misses:
  - |
    exec: "/srv/start.sh": executable file has the wrong format
