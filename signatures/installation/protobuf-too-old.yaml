id: protobuf-too-old
title: The installed protobuf is older than the code that was generated for it
category: installation
confidence: high
match:
  message: 'Detected incompatible Protobuf Gencode/Runtime versions when loading .{1,200}?gencode (?P<generated_for>\d+\.\d+\.\d+) runtime'
explanation: A package was built with protobuf {generated_for}, and another one has held the library back.
fixes:
  - summary: Install protobuf {generated_for}.
    steps: pip install protobuf~={generated_for}
  - summary: Find the package that asks for an older one.
    steps: pip check
    basis: test
references:
  - https://github.com/protocolbuffers/protobuf/blob/main/python/google/protobuf/runtime_version.py
examples:
  - log: |
      google.protobuf.runtime_version.VersionError: Detected incompatible Protobuf Gencode/Runtime versions when loading engine.proto: gencode 6.31.1 runtime 5.29.6.
    says: 'protobuf~=6.31.1'
near_misses:
  - |
    google.protobuf.runtime_version.VersionError: Detected mismatched Protobuf Gencode/Runtime domains when loading engine.proto
