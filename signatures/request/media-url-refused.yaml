id: media-url-refused
title: The server may not read this media address
category: request
confidence: high
match:
  - message: '(?P<local>Cannot load local files without ?\W--allowed-local-media-path|must be a subpath of \W{1,2}--allowed-local-media-path)'
  - message: '(?P<domain>The URL must be from one of the allowed domains)'
  - message: '(?P<scheme>The URL must be either a HTTP, data or file URL|A valid \W{1,2}(?:image|audio|video)_url\W{1,2} must start with)'
explanation: A media address must be an `http(s):` URL that the server allows, a `data:` URL, or a `file:` URL inside a folder that the server was told to allow.
fixes:
  - summary: Send the file as a base64 URL, as in `data:image/png;base64,...`.
  - summary: Start the server with `--allowed-local-media-path` set to the files' folder, and send a `file://` URL with the absolute path.
    unless: {domain: set}
    versions: '>=0.6.4'
    caveat: Every client can then make the server read that folder.
  - summary: Add the URL's host to `--allowed-media-domains`.
    when: {domain: set}
    versions: '>=0.11.0'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/multimodal/media/connector.py
examples:
  - |
    RuntimeError: Cannot load local files without `--allowed-local-media-path`.
  - |
    ValueError: The URL must be either a HTTP, data or file URL.
  - log: |
      ValueError: The URL must be from one of the allowed domains: ['example.org']. Input URL domain: example.net
    says: '--allowed-media-domains'
near_misses:
  - |
    ValueError: Invalid `--allowed-local-media-path`: The path /media does not exist.
