id: in-a-file-system
title: A file system failed, or lacks something that was asked of it
role: hint
category: host-resources
rank: 17
# Terminals, sockets and devices give some of these errors too, so those need a path or a frame.
match:
  - message: '(?P<lost>Stale file handle)(?:: [''"](?P<path>/[^''"]{1,300}))?'
  - message: '(?P<lost>Input/output error|Transport endpoint is not connected): [''"](?P<path>/(?!dev/|proc/|sys/)[^''"]{1,300})'
  - message: '(?P<lost>Input/output error)'
    raised_in: 'model_loader/|-packages/(?:safetensors|huggingface_hub)/|importlib\._bootstrap'
  - message: '(?P<unlockable>No locks available)'
  - message: '(?P<unlockable>Function not implemented|Operation not supported|not appear to support flock)'
    raised_in: '-packages/filelock/'
  - message: '(?P<unmappable>No such device) \(os error 19\)'
    frame: 'safetensors'
  - message: '(?P<crossed>Invalid cross-device link)'
  - message: '(?P<shared>Directory not empty|Device or resource busy|Text file busy): [''"](?P<path>/(?!dev/|proc/|sys/)[^''"]{1,300})'
  - message: '\] (?P<misshapen>Not a directory|Too many levels of symbolic links): [''"](?P<path>[^''"/]{0,100}/[^''"]{1,300})'
  - message: '\] (?P<overlong>File name too long)'
details:
  - text: Some part of the path is a file where a folder is needed, or a link that leads back to itself.
    when: {misshapen: set}
  - text: Most file systems take 255 bytes for each name in a path, and an encrypted home folder about 143.
    when: {overlong: set}
  - text: A network mount gives this error when it drops, or when another machine replaces a file in use; a failing disk can too.
    when: {lost: set}
  - text: Some network mounts offer no file locks, which downloads and compile caches need.
    when: {unlockable: set}
  - text: Weights are mapped into memory, which some FUSE and network mounts do not allow.
    when: {unmappable: set}
  - text: A file can be renamed or linked only within one file system.
    when: {crossed: set}
  - text: Another process may be using the same folder.
    when: {shared: set}
fixes:
  - summary: Read each weights file whole, without mapping it.
    when: {unmappable: set}
    set: {--safetensors-load-strategy: eager}
    caveat: It takes more of the host's memory.
  - summary: Copy the model to a local disk, and serve it from there.
    when: {unmappable: set}
  - summary: See which mount holds `{path}`; mount it again, or use a copy on a local disk.
    when: {lost: set}
    steps: findmnt --target {path}
  - summary: Run with the model, the Python environment and `~/.cache` on a local disk.
    when: {lost: set, path: unset}
  - summary: Point `HF_HOME`, `VLLM_CACHE_ROOT` and `TMPDIR`, and any `--download-dir`, at a local disk.
    when: {unlockable: set}
  - summary: Put both paths on one file system; if one is a temporary file, point `TMPDIR` at a folder beside the other.
    when: {crossed: set}
  - summary: Stop other processes that use `{path}`, or give this server a folder of its own on a local disk.
    when: {shared: set}
  - summary: Find the part of `{path}` that is no folder; move it away, or give another path.
    when: {misshapen: set}
    steps: namei -l {path}
  - summary: If the name in the message is a text that you gave in place of a path, put that text in a file and give its path. Otherwise use a shorter name, or a cache on another file system.
    when: {overlong: set}
references:
  - https://github.com/safetensors/safetensors/issues/545
  - https://github.com/pytorch/pytorch/issues/173679
examples:
  - log: "OSError: [Errno 116] Stale file handle: '/data/flux.bin'"
    says: findmnt --target /data/flux.bin
    never_says: Python environment
  - log: "OSError: [Errno 107] Transport endpoint is not connected: '/data/flux.bin'"
    says: network mount
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/model_loader/weight_utils.py", line 9, in read
      OSError: [Errno 5] Input/output error
    says: Python environment
  - log: 'OSError: [Errno 37] No locks available'
    says: [no file locks, HF_HOME]
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/filelock/_unix.py", line 9, in _acquire
    OSError: [Errno 38] Function not implemented
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.35.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/model_loader/weight_utils.py", line 9, in safetensors_weights_iterator
      OSError: No such device (os error 19)
    says: [mapped into memory, --safetensors-load-strategy eager, Copy the model]
  - log: "OSError: [Errno 18] Invalid cross-device link: '/tmp/flux' -> '/data/flux'"
    says: [renamed or linked, TMPDIR]
  - log: "OSError: [Errno 39] Directory not empty: '/data/flux'"
    says: [Another process, 'use `/data/flux`']
  - log: "NotADirectoryError: [Errno 20] Not a directory: '/data/flux/locks'"
    says: [a folder is needed, namei -l /data/flux/locks]
  - "OSError: [Errno 40] Too many levels of symbolic links: '/data/flux'"
  - log: "OSError: [Errno 36] File name too long: '/data/flux'"
    says: [255 bytes, shorter name]
near_misses:
  - |
    Traceback (most recent call last):
      File "/app/main.py", line 9, in report
    OSError: [Errno 5] Input/output error
  - 'OSError: [Errno 107] Transport endpoint is not connected'
  - "OSError: [Errno 16] Device or resource busy: '/dev/accel0'"
  - 'OSError: [Errno 95] Operation not supported'
  - 'RuntimeError: No such device (os error 19)'
  - "NotADirectoryError: [Errno 20] Not a directory: 'flux-ls'"
