id: fips-self-test-failed
title: A package's own copy of OpenSSL aborts on a FIPS host
category: installation
fatal: true
match:
  line: 'OpenSSL internal error: FATAL FIPS SELFTEST FAILURE'
explanation: On a host in FIPS mode, an OpenSSL that a wheel bundles fails its self-test as soon as it is loaded. In vLLM's environment that wheel is usually `opencv-python-headless` 4.13.
fixes:
  - summary: Go back to OpenCV 4.12.
    steps: pip install --no-deps opencv-python-headless==4.12.0.88
    caveat: 4.13 mends a flaw in video decoding (CVE-2026-22778), so take no video from untrusted clients.
  - summary: Check that OpenCV is the package that aborts.
    steps: python -c 'import cv2'
    basis: test
references:
  - https://github.com/vllm-project/vllm/pull/33756
  - https://github.com/vllm-project/vllm/issues/40741
examples:
  - log: |
      crypto/fips/fips.c:154: OpenSSL internal error: FATAL FIPS SELFTEST FAILURE
      Aborted (core dumped)
    says: 'opencv-python-headless==4.12'
near_misses:
  - |
    ssl.SSLError: OpenSSL internal error: unsupported digest
