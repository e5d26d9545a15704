# How a KV or EC connector complains of the instance on its other side. Case plays no part, and a pattern's lines
# are joined without a space.

code: 'vllm/distributed/(?:kv|ec)_transfer/|kv_offload/\S*p2p/'
# An address with `@` holds a password.
unreached: |-
  \b(?:(?:could not|cannot|failed to|unable to) (?:connect|reach|discover|contact)|timed out|lost (?:the )?connection|no (?:reply|response|answer))\b
  .{0,120}? (?!\S*@)(?P<address>(?:\w+://(?:[\w.-]{1,80}|\[[\da-f:]{2,45}\])|\d{1,3}(?:\.\d{1,3}){3}):\d{2,5})\b
# A message has both of these where the two sides differ.
peer: |-
  \bpeers?\b|\bremote|other side|both (?:sides|instances|endpoints)|\bP(?:/| and )D\b|handshake|producer.{0,80}consumer|consumer.{0,80}producer|prefill(?:/| and )decode
difference: |-
  \bsame\b|identical|\bequal\b|match(?:ing)?\b|differ|\banother\b|heterogeneous|here,? and|incompatib|are mixed\b|\bolder\b|(?:be|not) a multiple of|\blocal\b.{1,60}\d remote\b
# The other side sent or lacks something, which a difference explains best.
blamed: |-
  \b(?:peer|remote)\b(?: \S+)? (?:sent|registered|advertised|has no)\b|handshake failed
# Frames that read what the other side has sent of itself.
meeting: ':(?:_\w+_handshake|add_remote_agent)$'
# An instance was sent what is meant for the other role.
role: |-
  ^only (?:the |an? )?(?:prefill|decode|producer|consumer)\b
# What must be the same, by the words of the message.
topics:
  - {pattern: '\bolder\b|\bversion\b', same: vLLM version}
  - {pattern: same model, same: model}
  - {pattern: 'transfer_mode|push and pull', same: '`kv_connector` and mode'}
  - {pattern: '(?-i:\bTP\b)|tp_size|_tp\b|tensor.parallel|heads per rank', same: '`--tensor-parallel-size`'}
  - {pattern: '(?-i:\bDCP\b)|decode.context.parallel', same: '`--decode-context-parallel-size`'}
  - {pattern: 'block.(?:size|len)|(?:tokens|blocks).per.(?:logical|block)|\bblock of\b', same: '`--block-size`'}
  - {pattern: 'cache.layout', same: attention backend}
  - {pattern: 'cache.(?:group|plan)', same: 'model, speculative decoding and `--disable-hybrid-kv-cache-manager`'}
otherwise: vLLM version, model, speculative decoding, parallel sizes and KV cache options
