id: library-breaks-on-import
title: '`{package}` fails while it is being imported'
category: installation
confidence: low
match:
  - exception: 'AttributeError|TypeError'
    raised_in: '-packages/(?!vllm|transformers_modules)(?P<package>\w+)/.*:<module>$'
    frame: '/vllm/'
    not_message: 'NoneType|partially initialized'
  # transformers sets these up while it is imported, if they are there.
  - exception: 'AttributeError|TypeError|ValueError|RuntimeError'
    raised_in: '-packages/(?P<package>kernels|torchao|deepspeed|tensorflow|timm)/'
    frame: '/transformers/.*:<module>$'
compute: package_source
explanation: None of your options or files has been used at that point, so it most likely does not suit the version of another package.
fixes:
  - summary: Uninstall `{package}`, which this vLLM does not require; it is imported only because it is there.
    when: {package: [torchao, kernels, peft, deepspeed, tensorflow, sklearn, bitsandbytes, timm, apex, wandb], required_version: unset}
    steps: pip uninstall {package}
  - summary: List the requirements that are broken, and install the versions that they name.
    steps: pip check
    basis: test
  - summary: Install vLLM in a fresh virtual environment, and add other packages only after it works.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/getting_started/installation/gpu.cuda.inc.md
  - https://github.com/huggingface/transformers/issues/46291
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/config/model.py", line 90, in <module>
        File "/venv/site-packages/torchao/quantization/quant_primitives.py", line 90, in <module>
          torch.int1: (-1, 0),
      AttributeError: type object 'dtype' has no attribute 'int1'
    says: 'Uninstall `torchao`'
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/config/model.py", line 50, in <module>
        File "/opt/venv/lib/python3.12/site-packages/transformers/integrations/hub_kernels.py", line 50, in <module>
        File "/opt/venv/lib/python3.12/site-packages/kernels/layer/layer.py", line 50, in __init__
      ValueError: Either a revision or a version must be specified.
    says: 'pip uninstall kernels'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/config/model.py", line 90, in <module>
      File "/venv/site-packages/transformers/configuration_utils.py", line 90, in from_dict
    AttributeError: type object 'dtype' has no attribute 'int1'
