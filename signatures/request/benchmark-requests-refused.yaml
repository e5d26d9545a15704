id: benchmark-requests-refused
title: The server answered the benchmark with {status}
category: request
match:
  - line: '^Error \d+: (?P<status>Bad Request|Not Found|Unauthorized)$'
    evidence: 'All requests failed\. This is likely due to a misconfiguration'
  - message: '^Initial test run failed - .{0,90} Error: (?P<status>Bad Request|Not Found|Unauthorized)'
explanation: The server is up, and refused the requests. The benchmark does not show the reason that came with the status.
collect: '--endpoint[ =](?P<bare_route>/(?:chat/)?(?:completions|embeddings))\b'
fixes:
  - summary: Write `/v1{bare_route}` for `--endpoint`, unless `--base-url` ends in `/v1`.
    when: {status: Not Found}
  - summary: Give the benchmark a name that the server lists at `/v1/models`, as `--model` or `--served-model-name`.
    when: {status: Not Found}
  - summary: Leave `/v1` out of `--base-url`, since `--endpoint` begins with it.
    when: {status: Not Found}
  - summary: Put the server's key into the benchmark's `OPENAI_API_KEY`.
    when: {status: Unauthorized}
  - summary: Lower `--random-input-len` and `--random-output-len`, or the data set's own lengths, until their sum fits the server's `--max-model-len`.
    when: {status: Bad Request}
    basis: test
  - summary: Send one such request with `curl` to see the reason; a chat backend also needs a model with a chat template.
    when: {status: Bad Request}
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/benchmarks/serve.py
examples:
  - log: |
      serve.py:1165: UserWarning: All requests failed. This is likely due to a misconfiguration on the benchmark arguments.
      Error 0: Bad Request
    says: '`--random-input-len`'
  - log: |
      ValueError: Initial test run failed - Please make sure benchmark arguments are correctly specified. Error: Not Found
    says: '`--served-model-name`'
  - log: |
      $ vllm bench serve --model org/m --endpoint /completions
      ValueError: Initial test run failed - Please check the arguments. Error: Not Found
    says: /v1/completions
near_misses:
  - |
    Error 0: Bad Request
