# What people write, from habit or from other tools, and what vLLM calls it. Case and punctuation play no part.

# The first that is among the valid values is taken.
values:
  fp16: [float16, half]
  f16: [float16, half]
  half: [float16]
  bf16: [bfloat16]
  bfloat: [bfloat16]
  fp32: [float32]
  f32: [float32]
  full: [float32]
  float8: [fp8]
  fp8: [float8_e4m3fn]
  e4m3: [fp8_e4m3]
  e5m2: [fp8_e5m2]
  float8_e4m3fn: [fp8_e4m3, fp8]
  float8_e5m2: [fp8_e5m2]
  bnb: [bitsandbytes]
  nf4: [bitsandbytes]
  default: [auto]
  automatic: [auto]
  multiprocessing: [mp]
  multiprocess: [mp]
  multiproc: [mp]
  embedding: [embed, pooling]
  embeddings: [embed, pooling]
  embed: [pooling]
  classification: [classify, pooling]
  classify: [pooling]
  score: [pooling]
  rerank: [pooling]
  generation: [generate]
  chat: [generate]
  text_generation: [generate]
  huggingface: [hf, transformers]
  hf: [transformers]
  transformers: [hf]
  pytorch: [pt]
  bin: [pt]
  warn: [warning]
  fifo: [fcfs]
  flash_attention: [FLASH_ATTN]
  flash_attention_2: [FLASH_ATTN]
  flash_attention_3: [FLASH_ATTN]
  flash_attn_2: [FLASH_ATTN]
  flash_attn_vllm_v1: [FLASH_ATTN]
  flash: [FLASH_ATTN]
  fa2: [FLASH_ATTN]
  fa3: [FLASH_ATTN]
  triton_attn_vllm_v1: [TRITON_ATTN]
  triton: [TRITON_ATTN]
  sdpa: [TORCH_SDPA]
  # Parsers are named for a format, which several families share.
  qwen: [qwen3, hermes]
  qwen2: [hermes]
  qwen25: [hermes]
  llama: [llama3_json]
  llama31: [llama3_json]
  llama32: [llama3_json]
  llama33: [llama3_json]
  r1: [deepseek_r1]
  gpt_oss: [openai_gptoss, openai]
  prompt_lookup: [ngram]
  images: [image]
  SharedStorageConnector: [ExampleConnector]

# Words within an option's or a key's name.
words:
  length: len
  sequences: seqs
  sequence: seq
  context: model
  ctx: model
  mem: memory
  util: utilization
  utilisation: utilization
  usage: utilization
  quant: quantization
  quantize: quantization
  spec: speculative
  cache: caching
  maximum: max
  number: num
  batch: batched
  enabled: enable
  parallelism: parallel
  cert: certfile
  choices: choice
  token: tokens
  lora: loras

# Words that people leave out of a switch's name without meaning another switch.
plain_words: [caching, prefill, mode, parallel, log, auto, choice, scheduling]

turned_on: ['1', 'true', 'yes', 'y', 'on', enable, enabled, t]
turned_off: ['0', 'false', 'no', 'n', 'off', disable, disabled, f]

# Where a name with a word left out fits several, people mean the one that everybody uses.
common_names: [--max-model-len, --max-num-seqs, --max-num-batched-tokens, --tensor-parallel-size, --kv-cache-dtype, --served-model-name]

# `NAME/x` looks like a repository, but these are what people call their own folders.
folders: [model, models, checkpoint, checkpoints, ckpt, ckpts, weights, output, outputs, out, data, adapter, adapters,
  lora, loras, merged, runs, results, saves, saved_models, pretrained, pretrained_models, local, tmp, conf, config, configs]

# Keys of JSON options that were renamed, or that other tools call otherwise.
keys:
  level: mode
  speculative_model: model
  draft_model: model
  tokens: num_speculative_tokens
  num_tokens: num_speculative_tokens
  num_draft_tokens: num_speculative_tokens
  type: method
  algorithm: method
  connector: kv_connector
  role: kv_role
  normalize: use_activation
  softmax: use_activation
  activation: use_activation
  pooling: pooling_type

# Units that people write after a number, for settings whose names show their own unit.
units:
  '(?:-gb|-gib|-space|_SPACE|_GB|_GIB|-offloading-size)$': {g: 1, gb: 1, gi: 1, gib: 1}
  '(?:-s|-seconds|_S|_SEC|_SECONDS|-timeout)$': {s: 1, sec: 1, m: 60, min: 60, h: 3600}
