id: parser-plugin-outdated
title: The parser `{parser_class}` was written for another release of vLLM
category: installation
refines: plugin-version-mismatch
match:
  message: '\b(?P<parser_class>\w*(?:Tool|Reasoning)\w*Parser)\.__init__\(\) (?:takes \d+ positional arguments? but|got an unexpected keyword argument)'
explanation: vLLM now gives a parser more than the tokenizer when it creates one. That happens for each request, so the server starts and looks healthy.
fixes:
  - summary: Let the plugin's `__init__` take `*args, **kwargs`, and pass them on to the base class.
  - summary: Use a newer copy of the plugin file, or a built-in parser if this release has one for the model.
  - summary: If the parser is one of vLLM's own, this is its bug; try the newest vLLM.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/42065
  - https://github.com/tenstorrent/vllm-tt-plugin/pull/117
examples:
  - log: |
      TypeError: TernToolParser.__init__() takes 2 positional arguments but 3 were given
    says: '*args'
near_misses:
  - |
    TypeError: ArgumentParser.__init__() got an unexpected keyword argument 'color'
