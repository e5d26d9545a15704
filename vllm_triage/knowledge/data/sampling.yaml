# Sampling parameters, which people also give to the engine, to the server and to `generate()`.

# The fields of `SamplingParams` that every release has, and that the engine lacks.
fields: [n, temperature, top_p, top_k, min_p, presence_penalty, frequency_penalty, repetition_penalty, max_tokens,
  min_tokens, stop, stop_token_ids, ignore_eos, logprobs, prompt_logprobs, skip_special_tokens, include_stop_str_in_output]

# What other libraries call them.
other_names:
  max_new_tokens: max_tokens
  max_completion_tokens: max_tokens
  max_output_tokens: max_tokens
  num_predict: max_tokens
  min_new_tokens: min_tokens
  num_return_sequences: n
  stop_sequences: stop
  stop_strings: stop
  stop_words: stop
  repeat_penalty: repetition_penalty
  temp: temperature

# Those whose default a server takes from `--override-generation-config`, with their keys there.
server_defaults:
  temperature: temperature
  temp: temperature
  top_p: top_p
  top_k: top_k
  min_p: min_p
  repetition_penalty: repetition_penalty
  repeat_penalty: repetition_penalty
  max_new_tokens: max_new_tokens
  max_tokens: max_new_tokens
  max_output_tokens: max_new_tokens
