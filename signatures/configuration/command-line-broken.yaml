id: command-line-broken
title: The shell ran `{flag}` as a command of its own
category: configuration
match:
  - line: '^\S{1,200}: (?:line )?(?:\d+: )?(?P<flag>--[a-z][\w-]{1,60})(?:=\S*)?: (?:command )?not found$'
  - line: '^\S{1,200}: command not found: (?P<flag>--[a-z][\w-]{1,60})'
explanation: The line above it does not go on, so vLLM got neither this option nor those after it.
fixes:
  - summary: End the line above `{flag}` with a backslash that has no space, comment or empty line after it.
references:
  - https://www.gnu.org/software/bash/manual/html_node/Escape-Character.html
examples:
  - |
    ./start.sh: line 3: --max-model-len: command not found
  - |
    zsh: command not found: --max-model-len
near_misses:
  - |
    ./start.sh: line 3: nvidia-smi: command not found
