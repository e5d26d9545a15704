id: flashinfer-package-not-writable
title: FlashInfer writes into its own package, which this user may not
category: host-resources
confidence: high
refines: [permission-denied, cache-not-writable]
match:
  message: '(?:Permission denied|Read-only file system): ''(?P<cubins>/\S{1,300}/flashinfer_cubin/cubins)'
explanation: Some of its MoE kernels add links under `{cubins}` at their first use. While the package `flashinfer-cubin` is installed, many releases ignore `FLASHINFER_CUBIN_DIR`.
fixes:
  - summary: Make those folders writable, as root, when you build the image.
    unless: {message: '~Read-only'}
    steps: find {cubins} -type d -exec chmod a+w '{}' +
  - summary: In a pod, copy that folder into an `emptyDir` from an init container, and mount the copy in its place.
  - summary: Or uninstall the package, and name a writable folder for the kernels.
    steps: pip uninstall flashinfer-cubin
    set: {FLASHINFER_CUBIN_DIR: /tmp/flashinfer-cubins}
    caveat: They are then downloaded at the start, which needs the network.
references:
  - https://github.com/flashinfer-ai/flashinfer/issues/2834
  - https://github.com/flashinfer-ai/flashinfer/issues/2976
  - https://github.com/ai-dynamo/dynamo/pull/12770
examples:
  - log: "PermissionError: [Errno 13] Permission denied: '/venv/site-packages/flashinfer_cubin/cubins/flashinfer'"
    says: find /venv/site-packages/flashinfer_cubin/cubins -type d
near_misses:
  - "FileNotFoundError: [Errno 2] No such file or directory: '/venv/site-packages/flashinfer_cubin/cubins/flashinfer'"
