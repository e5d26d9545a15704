id: library-breaks-on-import
title: '`{package}` fails while it is being imported'
category: installation
confidence: low
match:
  exception: 'AttributeError|TypeError'
  raised_in: '-packages/(?!vllm|transformers_modules)(?P<package>\w+)/.*:<module>$'
  frame: '/vllm/'
  not_message: 'NoneType|partially initialized'
compute: package_source
explanation: None of your options or files has been used at that point, so it most likely does not suit the version of another package.
fixes:
  - summary: List the requirements that are broken, and install the versions that they name.
    steps: pip check
    basis: test
  - summary: Uninstall `{package}`, which this vLLM does not require; it is imported only because it is there.
    when: {package: [torchao, kernels, peft, deepspeed, tensorflow, sklearn, bitsandbytes, timm, apex, wandb], required_version: unset}
  - summary: Install vLLM in a fresh virtual environment, and add other packages only after it works.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/getting_started/installation/gpu.cuda.inc.md
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/config/model.py", line 90, in <module>
        File "/venv/site-packages/torchao/quantization/quant_primitives.py", line 90, in <module>
          torch.int1: (-1, 0),
      AttributeError: type object 'dtype' has no attribute 'int1'
    says: 'Uninstall `torchao`'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/config/model.py", line 90, in <module>
      File "/venv/site-packages/transformers/configuration_utils.py", line 90, in from_dict
    AttributeError: type object 'dtype' has no attribute 'int1'
