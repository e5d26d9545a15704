id: bnb-unsupported-for-model
title: vLLM can't load this model with bitsandbytes
category: model-support
confidence: high
match:
  message: 'does not support BitsAndBytes quantization yet|currently does not support BNB quantization for|Prequant BitsAndBytes 8bit models with FusedMoE'
explanation: Each model's code has to be prepared for bitsandbytes, and in this release this one's is not.
fixes:
  - summary: Use an AWQ, GPTQ or FP8 checkpoint of the model, or the 16-bit one, and drop any `--quantization` and `--load-format`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/model_executor/model_loader/bitsandbytes_loader.py
examples:
  - |
    AttributeError: Model TernForCausalLM does not support BitsAndBytes quantization yet.
near_misses:
  - |
    ValueError: This GPU does not support BitsAndBytes kernels.
