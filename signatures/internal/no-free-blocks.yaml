id: no-free-blocks
title: The V0 scheduler admitted a request that it had no KV blocks for
category: internal
match:
  exception: NoFreeBlocksError
explanation: For a sliding-window model the block manager counts only the window's blocks when it admits a prompt, and then allocates blocks for all of it. That fails once the cache is nearly full.
fixes:
  - summary: If the model has a sliding window, turn it off.
    set: {--disable-sliding-window: true}
    caveat: The context length is then capped at the window's size.
  - summary: Lower `--max-num-seqs`, or give the KV cache more memory, so that it does not fill.
references:
  - https://github.com/vllm-project/vllm/pull/17834
  - https://github.com/vllm-project/vllm/issues/11168
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/core/block/naive_block.py", line 90, in _allocate_block_id
        raise BlockAllocator.NoFreeBlocksError()
    vllm.core.block.interfaces.BlockAllocator.NoFreeBlocksError
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/core/block/naive_block.py", line 90, in _allocate_block_id
        except BlockAllocator.NoFreeBlocksError:
    AttributeError: type object 'BlockAllocator' has no attribute 'NoFreeBlocksError'
