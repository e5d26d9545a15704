# What a refusal demands, and of which of the user's inputs. A pattern's lines are joined without a space.

# The first that fits one of the message's sentences wins. `say` ends an origin's `use`; with no `say`, the sentence is
# a rule, and follows its `correct`. An `order` needs no origin. A row that `reads_config` is only for such an origin.
demands:
  - pattern: |-
      ^(?:this|the) model does not support (?P<what>the [\w -]{1,60} API|[\w -]{1,60} task)
    order: Serve a model that supports {what}, or send the request to another route.
  - pattern: |-
      (?P<old>\S{1,80}) (?:is )?already registered
    order: Register it under another name than `{old}`, or only once.
  - pattern: |-
      \bplugin ['"`](?P<name>[\w.-]{1,80})['"`] (?:must|should|is not|does not)\b
    order: Upgrade or uninstall the plugin `{name}`, or list only the others in `VLLM_PLUGINS`.
  - pattern: |-
      \bplugin (?P<name>\w{1,80}) is not an? subclass\b
    order: Upgrade or uninstall the package that has the plugin `{name}`.
  - pattern: |-
      (?:must be|is not) (?:an? )?subclass of \W?(?-i:(?P<base>(?:[a-z_\d]+\.)*[A-Z]\w+))
    order: &inherit Make your class inherit from `{base}`. If a package brings it, install a release of that which is made for this vLLM.
  - pattern: |-
      is not an? (?-i:(?P<base>[A-Z]\w+)) subclass
    order: *inherit
  - pattern: |-
      ^only one \w+ plugin can\b
    order: Uninstall all but one of the plugins that the message lists, or name only that one in `VLLM_PLUGINS`.
  - pattern: |-
      \bnot support (?:[\w-]+ ){0,2}?reload|\bcannot be reloaded|^reloading .{1,60} (?:unsupported|not supported)
    order: 'Restart vLLM with the new weights, in place of reloading them: {rule}.'
  - pattern: |-
      ^(?=.*(?:group|world)[- /](?:or )?(?:world[- ])?(?:writ|access|read)|.*\bmode 0?700)(?:.*? )?(?P<path>/[^\s,;]{1,200})
    order: Use a place that only vLLM's user can reach, or take the rights of group and others on `{path}` away with `chmod`.
  - pattern: |-
      (?P<path>/\S{1,300}) is (?:truncated|corrupt)
    order: Download or copy `{path}` again.
  - pattern: |-
      ^(?=.*\bshards?\b).*\b(?:incomplete|missing|cover \d+ of|loaded without)\b|\bweights? (?:was|were) not (?:\w+ )?loaded
      |^the checkpoint (?:did|does) not (?:provide|contain|include)|^missing [\w ]{0,30}(?:checkpoint|vision) weights|\bcheckpoint is missing (?!\S+\.json)
    order: 'Download or convert the checkpoint again, as part of it seems to be missing: {rule}.'
    category: weights
    basis: test
  - pattern: |-
      ^(?:unexpected|unknown|unsupported) (?![\w .-]*\b(?:shape|type|dtype|key|id)\b)[\w .-]{0,40}?\b(?:tensor|weight|parameter)(?: in [\w ]{1,30})?(?::| ['"])
    reads_config: true
    order: "Serve the publisher's own checkpoint, or export this one again with only the tensors that theirs has, under the same names: {rule}."
    basis: test
  - pattern: |-
      ^(?=.*\bsymlink)(?:.*? )?(?P<path>/[^\s,;]{1,200})
    order: Give the real path in place of `{path}`, as vLLM follows no symbolic link there.
  - pattern: |-
      /\S{1,300} already exists|(?:already|conflicting .{1,60}) exists: /
    order: 'Choose a path that does not exist yet, or move the old one away: {rule}.'
  - pattern: |-
      \bonly (?:supported|available|implemented) (?:on|for) (?P<need>(?-i:NVIDIA|AMD|CUDA|ROCm|XPU|CPU)(?:(?:,|,? and|,? or) \w+){0,3}(?: GPUs| platforms?)?)$
    order: Run it on {need}, or go without the model or feature that asks for it.
    category: hardware-support
  - pattern: |-
      \bnot (?:yet |currently )?(?:support|(?:supported|implemented|available) (?:on|for)) (?:the )?(?:(?-i:ROCm|XPU|CPU|TPU)|current (?:device|platform)(?: \w+)?)(?: platforms?| yet)?$
      |^(?:[cnxth]pu|rocm) is not supported$
    order: 'Run it on other hardware, or go without the model or feature that asks for it: {rule}.'
    category: hardware-support
  - pattern: |-
      \b(?:requires?|needs?) (?P<need>(?:the|an?|\w+'s) (?:[^,;]{1,150} )?(?:backend|kernels)(?: (?:that|with) [^,;]{1,100})?)(?:$|,)
    order: 'Let vLLM use {need}: choose no other, and turn nothing off that it needs.'
    basis: test
  - pattern: |-
      \b(?:dependency|executable|binary|program|command) (?:was )?not found: (?:[\w.+-]{1,40})$
      |^(?-i:(?:[a-z][\w.+-]{1,40})) (?:is |was )?not (?:found|installed) (?:on|in) (?:the )?PATH
    order: 'Install that program where vLLM runs, and put it on `PATH`: {rule}.'
    category: installation
  - pattern: |-
      \b(?:mismatch|disagrees?)\b.{0,60}\bwith (?:rank|GPU) \d
    order: 'Start every node with the same vLLM version, checkpoint and options: {rule}.'
  - pattern: |-
      ^(?P<need>.{0,40}\bmulticast)\b.{0,30} is (?:unavailable|not available)
    say: with {need}
  - pattern: |-
      ^(?P<flag>--[\w-]{1,80})\S* (?:is only|can only be) (?:supported|valid|used|allowed) with (?P<need>.{1,150})
    order: Give {need} too, or leave `{flag}` out.
  - pattern: |-
      ^(?:error: )?(?P<flag>--[a-z][\w-]{1,80})
    order: 'Correct `{flag}`: {rule}.'
  - pattern: |-
      (?-i:\b(?P<kind>[A-Z]\w{1,80})) does not implement (?P<method>\w{1,80}\(\))
    order: Give `{kind}` the method `{method}`, or use a class that has it.
  - pattern: |-
      ^only (?P<need>.{1,150}?) (?:is|are) (?:currently )?(?:supported|allowed|implemented|accepted)
    say: with only {need}
  - pattern: |-
      \b(?:only (?:supports?|accepts?|serves?|takes?|works with)|(?:supports?|accepts?) only) (?=.*[a-z]{2})(?P<need>.{1,200})$
    say: with only {need}
  - pattern: |-
      (?<!not )\b(?:supports|accepts|reads|loads|takes|handles) (?P<need>.{1,150}?) only\b(?! (?:for|with|on|when|in|from|if)\b)
    say: with only {need}
  - pattern: |-
      (?:\b(?:requires?|needs?)|^expected) (?!to |that |.* to (?:be|have) |.*, but |\w+: )(?=.*[a-z]{2})(?![^(]*\))(?P<need>.{1,200})$
    say: with {need}
  - pattern: |-
      \bdo(?:es)? not (?:yet |currently )?(?:support|accept|allow|implement|take):? (?:one of the following: )?(?P<what>.{1,150}?)(?: yet)?(?:: |$)
    say: without {what}
  - pattern: |-
      ^(?P<what>.{1,150}?)(?<! which) (?:is|are) (?:not (?:yet |currently )?(?:supported|implemented|allowed)|unsupported)(?: yet)?$
    say: without {what}
  - pattern: |-
      \b(?:checkpoint|config|model) has no (?P<need>\w+_\w+)$
    say: that has `{need}`
  - pattern: |-
      \b(?:must|should)\b
  - pattern: |-
      ^(?:unsupported|unknown|invalid|unrecognized|unexpected) (?:or \w+ )?(?P<what>(?:(?!on |for |in )[\w-]+ ){0,4}[\w-]+)(?<!weight)(?<!tensor)(?:: |=| (?![a-z]+$))(?P<old>[^\s:]{1,80})$
    say: with another {what} than `{old}`
  - pattern: |-
      \b(?:cannot|can't|requires?|required|serves|do(?:es)? not (?:match|exist|divide|fit)|disagrees|mismatch|different|exceeds?|missing|empty|outside|not found
      |too (?:short|long|small|large|many|few)|not (?:an? |divisible|valid|supported|implemented)|mutually exclusive|incompatible|only supported|supports|unsupported|unknown|invalid|unrecognized|unexpected)\b|^no .{1,60} (?:scheme|layer) (?:was )?found|, expected \d
# What the message says was given.
given: |-
  (?:^|[,;:] | \()(?:but )?(?:got|found|received)\b.*| for now$|^currently,\s
# A rule about vLLM's own tensors and state, which no input can keep unless it `takes_objects`.
internal: |-
  contiguous|stride|same (?:CUDA )?device|metadata|workspace|\bbuffers?\b|initialized|\bbound\b|\bcall(?:ed)?\b|duplicate layer|block.table
  |\b(?:model|cache|vllm)_config\b|constructor|(?<![.'-])\btensors?\b(?![ -]parallel)|\barg\b|\bmixin|compil\w+ failed|unreachable|callable|subclasses
# A need that only another machine can meet.
hardware: |-
  (?-i:\b(?:CUDA|ROCm|NVIDIA|AMD|XPU|CPU(?! offload)|Blackwell|Hopper|Ampere|NVLink|NVSwitch|Linux|AVX\w*|AMX|RDNA[\d.]*|CDNA\d?))\b(?! ?graph| tensor| device| kernel| backend)
  |\bsm_?\d\d|\bgfx\d|compute capability|multicast

# The first that fits wins. `code` is a pattern for the frame that raised, `through` for any frame, and `words` for
# the message; one is enough, unless `never` fits a frame.
# With `setting`, the code runs only for that option, and going without it is the other way out. `overrides` change what
# the code sees. Only an origin that `is_served` is at fault once the model runs, and none such while vLLM starts.
# `replaces` is the key that names the input, in any code or that of `replaces_in`, and `place` where a name in the message is to be found.
# An origin that `is_sole` is the only input of that code, so no other setting is suspected.
# For code that `reads_config`, inputs.json may know the keys of the model's files.
# `whole` is the order where the message asks for a checkpoint itself; it is `Serve` that, unless given.
# An origin does not fit a user who gave the setting that it is `without`. One with no `use` only passes the rule on.
# The kinds of fault in requests.yaml hold for an origin that `is_a_request`.
# With `phase`, the code reads that input only then.
# Code that `checks` an input refuses nothing else, so its message is passed on whatever its form. `raises` lists
# the classes of such refusals, if they are not the usual ones.
# Where `native` code raised, transformers' own code for the model may take it. An order is a test, but for `sure` code.
origins:
  - through: 'vllm/benchmarks/(?:datasets|\w+\.py:\w*(?:sample|dataset))'
    never: 'vllm/(?:v1/|engine/)'
    use: Run the benchmark
    correct: Correct the benchmark's dataset, or its dataset options
    checks: vllm/benchmarks/
  - {code: 'vllm/benchmarks/', use: Run the benchmark, correct: Correct the benchmark's options, checks: vllm/benchmarks/}
  - {through: ':(?:run_restore|restore_snapshot)$', correct: 'Restore it on a machine and vLLM like those that made it, or create the snapshot again', checks: vllm/snapshot/, raises: [ValueError, SnapshotRestoreError]}
  - {code: 'vllm/snapshot/|cli/snapshot\.py', use: Run `vllm snapshot`, correct: Correct the path or options of `vllm snapshot`}
  - {code: 'run_batch\.py', use: Run `vllm run-batch`, correct: Correct the files or options of `vllm run-batch`}
  - through: 'vllm/(?:renderers/|v1/engine/(?:input_)?processor\.py|v1/structured_output/backend_\w+\.py:compile|multimodal/(?:processing|parse|media)|entrypoints/(?:chat_utils|\S*(?:serving\w*|protocol|io_processor|api_router))\.py)|:(?:get_generation_prompt|get_placeholder_str|add_request)$'
    never: '(?i:tool_?parser|reasoning|output_handler|core_client|response_template)|renderers/\S*:__init__$'
    use: Send the request
    is_a_request: true
    correct: Correct the request
    checks: ''
    takes_objects: true
    is_served: true
  - {through: ':(?:_execute_mm_encoder|embed_multimodal|_parse_and_validate_\w+_input|get_mrope_input_positions)$', overrides: [--mm-processor-kwargs], never: '/(?:ops|kernels|layers)/\S*\Z', use: Send the request, is_a_request: true, correct: Correct the request's media, checks: '', is_served: true}
  - {words: '\bkv_transfer_params\b', use: Send the request, is_a_request: true, correct: "Send the request through the connector's proxy, or correct its `kv_transfer_params`", is_served: true}
  - {through: ':(?:sleep|wake_up|update_config|reload_weights)$', use: Make the call, correct: Correct the call's arguments, takes_objects: true, is_served: true}
  - words: 'during a weight update|(?:start|finish)_weight_update|transfer ended before'
    correct: Have the trainer start each weight update, send all of it and finish it, before any other call
    checks: ''
    raises: [RuntimeError]
    takes_objects: true
    is_served: true
  - through: 'vllm/distributed/weight_transfer/|vllm/v1/worker/\S*:\w*_weight_(?:update|transfer)\w*$'
    never: ':_?load_weights'
    use: Send the weight update
    correct: Correct the weight update or `--weight-transfer-config`
    checks: ''
    raises: [ValueError, TypeError, RuntimeError]
    takes_objects: true
    is_served: true
  - {code: 'vllm/lora/(?:peft_helper|lora_model|lora_weights|utils|\w+_manager)\.py', through: ':set_lora$', never: ':create_lora_manager', replaces: --enable-lora, use: Use a LoRA adapter, correct: Correct the LoRA adapter, is_served: true}
  - {code: ':init_static_loras$', use: Use a LoRA adapter, correct: 'Correct the LoRA adapter, or its path in `--lora-modules`', is_sole: true}
  - {code: 'vllm/distributed/kv_transfer/|vllm/v1/(?:simple_)?kv_offload/', setting: --kv-transfer-config, use: Run the KV connector, correct: "Correct the KV connector's settings"}
  - {code: 'vllm/distributed/ec_transfer/', setting: --ec-transfer-config, use: Run the EC connector, correct: "Correct the EC connector's settings"}
  - {code: 'model_loader/(?:tensorizer|runai|sharded|(?:ipc_)?weight_cache)', setting: --model-loader-extra-config, use: Load the model, correct: Correct `--model-loader-extra-config`}
  # With no draft model of its own, the draft layers are part of the checkpoint.
  - code: &draft_code '(?i)spec_decode/|config/speculative|dspark|dspine|dflash|dfly|eagle|[_/]mtp|medusa|speculator|draft'
    through: &draft_frames 'spec_decode/\S*:load_\w*model$|models/\S*(?:dspark|dflash|eagle\d?|[_/]mtp)\.py:__init__$'
    words: '\bdraft(?:er)?\b'
    setting: --speculative-config
    never: ngram|suffix
    without: --speculative-config.model
    replaces: --speculative-config
    replaces_in: models/
    place: the model's `config.json`
    checks: 'spec_decode/|models/'
    use: Serve a checkpoint that has draft layers
    see: If you edited or converted its `config.json`, restore the publisher's.
    correct: Serve a checkpoint whose own draft layers fit, such as the publisher's
  - code: *draft_code
    through: *draft_frames
    words: '\bdraft(?:er)?\b'
    setting: --speculative-config
    replaces: --speculative-config.model
    place: the draft model's `config.json`
    checks: 'spec_decode/|models/'
    use: Use a draft model
    whole: Use {need} as the draft model
    correct: Use a draft model that was made for this model, or correct its `config.json`
  - {code: 'vllm/parser/(?:chat_parsing/)?response_template', use: Write the tokenizer's `response_template`, correct: Correct `response_template` in the model's `tokenizer_config.json`, checks: response_template}
  - {words: '\btokenizer (?:is missing|lacks|has no|does not (?:have|contain|define))', overrides: [--tokenizer], use: Use a tokenizer, correct: "Restore the publisher's tokenizer files"}
  - code: 'vllm/transformers_utils/processors/|vllm/multimodal/|vllm/\S*(?:process(?:or|ing)|mm_preprocess)\w*\.py'
    never: 'logits_proc|io_proc'
    overrides: [--mm-processor-kwargs, --media-io-kwargs, --hf-overrides]
    use: Set up the model's processor
    correct: Correct the model's `preprocessor_config.json`, or restore the publisher's
  - {code: 'vllm/model_executor/layers/quantization/online/', use: Choose an online quantization, correct: Choose another scheme in `--quantization` or `--quantization-config`}
  - code: '(?:vllm/model_executor/layers|tpu_inference/\S+|vllm_\w+)/quantization/(?!\S*(?:kernels/|marlin))'
    words: '(?i)(?:weight|activation) (?:quantization|scheme)|quant\w*_config\.json|in (?:the )?quantization config\b|\bweight_scale|\bgroup_size|\bnum_bits|cannot be quantized|\bW\d+A\d+\b'
    checks: /quantization/
    overrides: [--quantization-config, --quantization, --hf-overrides]
    sure: ':(?:from_config|__init__|parse_\w+|_?get_\w*(?:method|scheme)\w*)$'
    use: Serve a checkpoint of this model that is quantized
    see: Another format, or none, may also do.
    correct: Serve a checkpoint of this model that is quantized in another way, or not at all
    category: model-support
  - code: 'vllm/(?:model_executor/(?:models/(?!registry|transformers/)|layers/(?:rotary_embedding|activation))|models/|transformers_utils/(?:configs?|model_arch)|config/model(?:_arch)?\.py)'
    never: '/(?:ops|kernels|specialized_decode)/\S*\Z|:forward|:_?load_weights|:process_weights_after_loading'
    overrides: [--hf-overrides, --hf-config-path]
    use: Serve a checkpoint
    see: If you edited or converted its `config.json`, restore the publisher's.
    correct: Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it
    category: model-support
    place: the model's `config.json`
    reads_config: true
    checks: '/configs[./]|vllm/config/|models/\S*config\.py'
    native: 'vllm/model_executor/(?:models/(?!config)|layers/)'
  - code: 'vllm/model_executor/layers/(?!\S*(?:kernel|/ops/|attention|oracle/|linear\.py))'
    phase: building-model
    overrides: [--hf-overrides, --hf-config-path]
    reads_config: true
    use: Serve a checkpoint
    see: If you edited or converted its `config.json`, restore the publisher's.
    correct: Serve a checkpoint that fits, or restore the publisher's `config.json` if you edited it
  - through: ':(?:_?load_weights|process_weights_after_loading)$'
    never: '(?:model_loader|models/transformers|oracle)/\S*\s*\Z'
    overrides: [--hf-overrides]
    reads_config: true
    use: Serve a checkpoint
    correct: Serve the publisher's own checkpoint, or correct the `config.json` of one that was converted
# The options that choose kernels, each with the files of the layers that use them.
kernels: {--moe-backend: 'moe\w*(?:/|\.py)|experts', --linear-backend: linear}
# Keys of a model's config that messages call by another word.
config_keys: {activation: hidden_act}
# Keys of a model's config that the weights must fit, so that an edit cures nothing.
shaping_keys: '_heads$|(?:hidden|intermediate|vocab|kernel|patch|head)_size$|_dim(?:ension)?$|_rank$|^(?:num|n)_\w*(?:layers|experts)$|^(?:vision|audio)_config$'
