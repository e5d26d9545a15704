id: answer-has-no-result
title: The client looked for `{key}` in an answer that lacks it
category: request
match:
  exception: KeyError
  message: '^''(?P<key>choices)''$'
  not_frame: '-packages/vllm/'
explanation: Every completion has `{key}`, so the answer was most likely an error, whose body the script did not show.
fixes:
  - summary: Print the answer's status and body (`response.text`) before reading `{key}`; the server's reason is there.
    basis: test
  - summary: Check that the address is `/v1/chat/completions` or `/v1/completions`, and that `model` is a name that `/v1/models` lists.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/entrypoints/openai/api_server.py
examples:
  - |
    Traceback (most recent call last):
      File "/srv/ask.py", line 4, in <module>
        print(answer.json()["choices"][0]["text"])
    KeyError: 'choices'
near_misses:
  - |
    Traceback (most recent call last):
      File "/srv/venv/lib/python3.12/site-packages/vllm/engine/arg_utils.py", line 4, in add_cli_args
        kwargs["choices"].sort()
    KeyError: 'choices'
