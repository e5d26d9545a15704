id: child-command-failed
title: A command that was run as a subprocess failed
role: wrapper
match:
  - exception: CalledProcessError
  - message: '^(?:error: )?(?:subprocess-exited-with-error|metadata-generation-failed|failed-wheel-build|command .{1,200} failed with exit (?:code|status))'
  - message: '^(?:ERROR: )?(?:Failed (?:building (?:editable|wheel)|to build)|Could not build wheels)'
  - message: '^Ninja build failed|^Error compiling objects for extension|^Error building extension|^Command .{1,4000} returned non-zero exit status'
explanation: This gives only the command's exit status. Its own error is not in this log.
guesses:
  - The compiler, CMake or script printed its error further up, or on the other stream.
fixes:
  - summary: Run the quoted command by itself, or repeat the build with `pip install -v`, and triage the whole output (`2>&1`).
references:
  - https://github.com/vllm-project/vllm/issues/20345
examples:
  - |
    subprocess.CalledProcessError: Command '['cmake', '--build', '.']' returned non-zero exit status 1.
  - |
    error: subprocess-exited-with-error
  - |
    ERROR: Failed building wheel for vllm
  - |
    RuntimeError: Error compiling objects for extension
near_misses:
  - |
    RuntimeError: The tool returned non-zero exit status, as it should
