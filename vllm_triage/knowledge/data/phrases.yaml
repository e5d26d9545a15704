# How a message says what to do with a setting. In the patterns, § stands for a setting that it names.
# Case plays no part, and a pattern's lines are joined without a space.

# A setting takes the role of the last cue before it in its sentence. Of cues that start together, the first wins.
cues:
  remove: |-
    (?:do not|don't|must not|should not|never) (?:set|specify|use|pass|enable|provide)
    |unset(?:ting)?|remov(?:e|ing)|drop(?:ping)?|omit(?:ting)?|disabl(?:e|ing)|turn(?:ing)? off|leave out
    |(?:works?|supported|run|running|launch|retry|start|restart|again|serve)(?: (?:this|the|it|vllm)(?: \w+)?)? without
    |(?<=\()without|instead of|no(?= §)
  change: |-
    (?:use|using|select|choose|pick|try|set) (?:a different|another|the default)|or (?:a different|another)|with the default
    |(?:use|select|choose|pick) an?(?= § that )
  raise: |-
    increas(?:e|ing)|rais(?:e|ing)|(?:use|set) a (?:larger|higher|bigger)|exceeds?(?= §$| § ?[(:])
  lower: |-
    decreas(?:e|ing)|reduc(?:e|ing)|lower(?:ing)?|(?:use|set) a (?:smaller|lower)
  clash: |-
    (?:in|not (?:yet |currently )?)compatible with|conflicts? with|mutually exclusive(?: with)?
    |(?:not (?:yet |currently )?|un)(?:supported|implemented|available|allowed|permitted|valid|applicable)
    (?: yet)?(?: (?:together with|with|for|when using|when|in|by|on|under|while))?
    |(?:does|do)(?: not|n't) (?:yet |currently )?(?:support|work with|accept|allow|implement)
    |(?:cannot|can't|can not) (?:be (?:used|combined|set|enabled|specified)(?: together)?(?: (?:with|when|in|for))?
    |(?:set|use|enable|combine|specify)(?: both)?)|because|no longer supports?
  need: |-
    requires?(?: setting| enabling| using)?|needs?|must use|unless|without(?: setting| enabling)?
    |only (?:be )?(?:supported|available|valid|applicable|allowed|set|used|enabled|works?|applies|compatible)
    (?:(?: together)? (?:with|when using|when|if|for|in|on|by))|(?:supported|available|valid|works) only (?:with|when|if)|only with
    |must be (?:used|combined|set|enabled) (?:together )?with|only supports?|supports only
  set: |-
    (?<!is )(?<!are )(?<!was )(?<!not )(?<!be )(?<!to )(?:set|use|pass|add|specify|enable|enforce|provide|select|configure|adjust)
    |(?:sure|need|have|try|is) to (?:set|use|pass|add|specify|enable)
    |(?:by|try|consider) (?:setting|using|passing|adding|specifying|enabling)|try|(?:check|ensure|make sure)(?: that)?(?= §)|turn on|switch to|export
    |(?:re-?)?(?:run|running|start|starting|launch|serve|initialize|reload|retry)(?: \w+){0,2} with(?! the default)|for example
  # These only end the reach of the cue before them.
  named: |-
    got|found|but|to (?:use|enable|allow|see|get|run|serve)|for|when|if|since|so|which|than|from|in|on|not
    |currently|current
# Words that may stand between a cue and its setting, beyond these, before the cue no longer counts.
reach: 4
fillers: [a, an, the, and, or, either, both, also, env, var, variable, environment, flag, option, argument, value, of, to, be, with, it]

# Words that are no value, where one might follow a flag.
verbs: is|are|was|must|should|can|cannot|does|requires?|needs?|only|for|when|if|instead|that|which|on|in

# These follow the setting, and outrank a cue before it.
after:
  need: |-
    (?:(?:is|was) not|isn't|must(?: also)? be|needs? to be|has to be|should be|to be) (?:explicitly )?
    (?:set|enabled|configured|specified|provided|given|true)\b(?! (?:when|with|together)|, got both)|is required\b(?! to be)|is not$
    |must be (?:set|enabled|specified|provided) (?=when|with)
  remove: |-
    (?:must|should|needs to|has to|to) be (?:disabled|unset|off|false|none|turned off)|must not be (?:set|enabled)|unset\b|off$
# After a setting, this turns its role round: `only works when X is disabled`.
is_off: (?:is|are) (?:disabled|turned off|off)\b
# With no cue, a setting that is off is wanted only where that is why vLLM refuses.
condition: \b(?:must|cannot|can't)\b.* (?:when|while|because|since) $
# After these, `without X` asks for X to go; elsewhere it says that X is missing.
demand: |-
  (?:(?<!not )(?<!n't )(?<!yet )(?<!not currently )\b(?:supports?|requires?|needs?|only (?:be )?(?:supported|used|available))
  |(?:^|[:,] |please |or )use)\b[^,:]*(?:, )?$
# The only cues that set a feature: `use a LoRA adapter` asks for no option.
turning_on: enabl|enforc|turn on
# What may follow a feature that is asked for: `requires EP ranks to be local` asks for no option.
feature_end: $|\W\W|\W$|\W(?:§|to|for|with|and|or|but|when|on|in|is|mode|enabled)(?!\w)
# After "disable X", these bring in the means to do it.
means: \b(?:with|via|using|by)\W*$

# `SETTING (2) must be >= OTHER (4)`, and the same said as a fault.
limits:
  '>=': |-
    (?:must|should|needs to|has to|to) be (?:>=|at least|(?:greater|larger) than or equal to|no (?:less|smaller) than)
    |(?:cannot|can't|must not) be (?:less|smaller|lower) than|is (?:less|smaller|lower) than
  '<=': |-
    (?:must|should|needs to|has to|to) be (?:<=|at most|(?:less|smaller) than or equal to|no (?:more|greater|larger) than)
    |(?:cannot|can't|must not) (?:be (?:greater|larger|more) than|exceed)|is (?:greater|larger) than|exceeds
  '>': |-
    (?:must|should|needs to|to) be (?:>|(?:greater|larger) than)
  '<': |-
    (?:must|should|needs to|to) be (?:<|(?:less|smaller) than)
  '==': |-
    (?:must|to) (?:match|equal|be equal to)
  multiple: |-
    (?:must be|is not|should be)(?: non-negative and)? (?:(?:evenly )?divisible by|a(?: positive)? multiple of)
  divisor: |-
    must (?:evenly )?divide|must be a (?:divisor|factor) of
extreme: |-
  got (?P<got>\d+)\W{1,3}(?:but )?(?:the )?(?:max|min)(?:imum)?(?: allowed| supported)?(?: is|:|=) ?(?P<limit>\d{1,15})\b
# A size that a kernel refuses. Each rank of a split model has its own share of it.
uneven: (?:not|be|and) (?:a )?multiple of|% \d+ == 0|divisible by|cannot (?:be )?(?:TP-)?(?:shard|split)|divide evenly|evenly divide|\blocal\b.{1,80}\btp_size ?=|at least .{1,40} per (?:TP |tensor.parallel )?rank
# A size that every rank has whole, before the words above.
unsplit: \b(?:hidden(?:[_ ](?:size|dim))?|head[_ ](?:size|dim)|block_size|grid|stride|embedding dimension)(?![\w/])[^,;:]{0,30}?(?:divi|multiple)
sharded: per.partition|partition_size|\bshard\b|\bTP\b|[te]p_size|tensor.parallel|\branks\b
out_of_range: |-
  (?:must|should) (?:be|contain) (?:a )?(?:positive|non-?negative|between|in (?:the )?range|in [\[(]|finite)|must not be empty

# After a setting, this says that its value has the wrong form.
form: |-
  (?:[a-z]+s )?(?:must|should) (?:be|have|use|specify|contain|include|fit|start|end|match|list)\b
  (?! (?:set|enabled|disabled|used|specified|provided|unset|none)\b)

# A package that is missing or too old. LIBRARY is one of those in dependencies.yaml; any other is known by its version.
lacking:
  - |-
    (?:requires?|needs?|pins) (?:the )?`?(?P<name>LIBRARY|(?-i:(?!vllm\b|python\b)[a-z][a-z\d-]{2,60}))(?P<bound> ?[>=]= ?\d+\.\d[\w.]{0,20}(?<=\w))
  - |-
    (?:requires?|needs?) (?:the |an? )?(?P<name>LIBRARY)(?: package| support in| to be installed| \(| whose| with its|\.?$|\. )
  - |-
    (?:^|: |but )(?P<name>LIBRARY)(?: backend| package|(?P<bound> ?>= ?\d[\w.]{0,20}))? is (?:not (?:available|installed|importable)|unavailable|required)
  - |-
    \b(?P<name>LIBRARY) (?P<least>\d+\.\d[\d.]{0,20}) or (?:later|newer)
  - |-
    (?P<upgrade>the installed) (?P<name>LIBRARY) (?:does not|lacks|has no|is too old)
rule_for_entries: \b(?:requires (?:all|each|every)|may only|must all|must not overlap|^each \w+ (?:may|must))\b
# What comes before a list of the valid values.
choices: |-
  cho+se from|one of|(?:valid|supported|available|allowed|known)(?: [\w-]+){0,3}?(?: are:?|:)
  |only supports?|supports only|must be|should be|\buse
# A sentence that asks for more output, or for a report, and cures nothing.
asides: |-
  debug|verbose|LOGGING_LEVEL|TORCH_LOGS|LAUNCH_BLOCKING=1|TORCH_USE_CUDA_DSA|reserved but unallocated|suppress_errors|stack ?trace|traceback
  |for (?:more )?(?:details|information|context)|(?:file|open|report|submit|raise) (?:an? |this )|consider contributing|root cause|\blogs?\b above
# A sentence that tells the reader what to do.
advice: |-
  (?:(?:to|if|for) [^,]{1,120}, )?(?:please (?!see|refer|check(?! that )|note|wait|verify)|you (?:must|should|need to|can|may) (?!only |not |inspect )
  |consider |make sure |ensure |(?:check|call) (?=[^.]*[a-z]_[a-z])(?!to |of |failed)|(?:either )?(?:add|adjust|try|use|set|pass|disable|enable|remove|drop|increase|decrease|reduce|lower|install|upgrade|select|choose|switch
  |specify|provide|unset|omit|convert|rebuild|re(?:generate|place|plan|nder|-?export|-?quantize)|update|downgrade|re-?run|restart|launch|start|run|configure
  |reinstall|wait(?= for| until)|(?:give|leave|point|serve|send|keep|move|pick)(?= (?:it|an?|the|each|one|every)\b)) (?!of |is |has |failed|[(=+<>]))
# An order that ends a complaint.
closing_advice: |-
  ^(?!if |when |unless ).{1,300}?(?:[,:] please (?P<order>.+)|\b(?:resolved|fixed|avoided) by (?P<means>\w+ing .+))
# A message that refuses something, as against one that reports a fault.
refusal: |-
  support|implemented|compatible|^expected |requires?\b|(?:is|are) (?:required|needed)|\bneeds?\b|\bmust\b|cannot|can't|invalid|unknown|unrecognized|only\b|exclusive
  |not (?:allowed|available|enabled|valid|a valid|found)|unavailable|unable|not applicable|no effect|\bno \w+ registered|deprecated|removed|out of range|at most|not the same|expected one of|was requested|\bshould\b|\bmay not\b
# What a server names as a request's `parameter`, though no request has such a field.
measures: ^input_(?:tokens|text)$|_(?:mb|bytes|duration_s)$
# Settings that limit what clients or peers can do. A check is never escaped by lifting one.
safeguards: ^--allowed-|^VLLM_MAX_|\.enforce_|ssl

# Words that are no sign of the option that is named after them, such as `--attention-config`.
everyday: [
  additional, aiter, allowed, async, attention, audio, backend, batch, batched, block, blocks, bytes, cache, chunked, compilation,
  compile, config, connector, context, custom, decode, default, device, disable, dtype, enable, enabled, executor, expert, extra,
  format, generation, graph, hf, image, input, kernel, kwargs, layer, layers, level, limit, local, logging, media, memory, method,
  model, output, outputs, parallel, parser, prefill, prefix, prompt, quant, quantization, reason, remote, request, requests, scale,
  schedule, shapes, sizes, start, template, tensor, thinking, token, tokens, transfer, triton, video, weight, weights,
]

# Features that messages name in words, with the setting that turns each on and off. `enable` and `disable` are left
# out where no one value does it: the user's option is then dropped. `default` is on unless it is turned off.
# `or` lists other settings that the words may mean, if the user has one of those instead.
features:
  'LoRA': {setting: --enable-lora, enable: true}
  'speculative decoding|spec(?:ulative)? decode|speculation': {setting: --speculative-config}
  'pipeline[ -]parallel(?:ism| size)?|(?-i:PP)': {setting: --pipeline-parallel-size}
  'tensor[ -]parallel(?:ism| size)?|(?-i:TP)': {setting: --tensor-parallel-size}
  'data[ -]parallel(?:ism| size)?|(?-i:DP)': {setting: --data-parallel-size}
  'prefill context parallel(?:ism)?|(?-i:PCP)': {setting: --prefill-context-parallel-size}
  'decode context parallel(?:ism)?|(?-i:DCP)': {setting: --decode-context-parallel-size}
  'context parallel(?:ism)?|(?-i:CP)': {setting: --decode-context-parallel-size, or: [--prefill-context-parallel-size]}
  'sequence[ -]parallel(?:ism)?': {setting: --compilation-config.pass_config.enable_sp, or: [--enable-expert-parallel]}
  'speculative(?: decoding)? method': {setting: --speculative-config.method}
  'CUDA ?graph mode': {setting: --compilation-config.cudagraph_mode}
  'compil(?:e|ation) mode': {setting: --compilation-config.mode}
  'torch\.compile': {setting: --enforce-eager, enable: false, disable: true, default: true}
  'elastic EP': {setting: --enable-elastic-ep, enable: true}
  'EPLB|expert parallelism load balancing': {setting: --enable-eplb, enable: true}
  'expert[ -]parallel(?:ism)?|(?-i:EP)': {setting: --enable-expert-parallel, enable: true}
  '(?-i:DBO)|dual[ -]batch overlap|micro-?batching': {setting: --enable-dbo, enable: true}
  'prefix[ -]cach(?:ing|e)': {setting: --enable-prefix-caching, enable: true, disable: false, default: true}
  'chunked[ -]prefill': {setting: --enable-chunked-prefill, enable: true, disable: false, default: true}
  'async(?:hronous)? scheduling': {setting: --async-scheduling, enable: true, disable: false, default: true}
  'hybrid KV cache manager|(?-i:HMA)': {setting: --disable-hybrid-kv-cache-manager, enable: false, disable: true, default: true}
  '(?<!full )(?<!piecewise )CUDA ?graphs?(?! mode)': {setting: --enforce-eager, enable: false, disable: true, default: true}
  'eager mode': {setting: --enforce-eager, enable: true}
  'sleep mode': {setting: --enable-sleep-mode, enable: true}
  # In a list of needs, any other may be the one that is not met.
  '(?<!, )(?:(?:FP|float)16(?: or |/))?(?:BF16|bfloat16)(?:(?: or |/)(?:FP|float)16)?(?: activations| input| queries)?(?=$|, (?:but )?got )': {setting: --dtype, enable: bfloat16}
  '(?:BF16|bfloat16) (?:activations|inputs|models?|dtype)': {setting: --dtype, enable: bfloat16}
  'prompt embed(?:ding)?s': {setting: --enable-prompt-embeds, enable: true}
  'FP8 KV[ -]cache': {setting: --kv-cache-dtype, enable: fp8}
  '(?:NVFP4|quantized) KV[ -]cache|KV(?:[ -]cache)? (?:quantization|dtype)': {setting: --kv-cache-dtype}
  'KV[ -](?:connectors?|transfer)': {setting: --kv-transfer-config}
  'KV(?: cache)? offloading': {setting: --kv-offloading-size}
  '(?:CPU|weight) offload(?:ing)?': {setting: --cpu-offload-gb}
  'KV[ -](?:cache )?events': {setting: --kv-events-config}
  '(?-i:EC)[ -](?:connectors?|transfer)': {setting: --ec-transfer-config}
  'attention backend': {setting: --attention-backend}
  'MoE backend': {setting: --moe-backend}
  'all2all backend': {setting: --all2all-backend}
  'watermark(?:ing)?': {setting: --watermark-config}
  'headless mode': {setting: --headless}
  'Rust front-?end': {setting: VLLM_USE_RUST_FRONTEND, disable: 0, default: true}
  '(?:V2 model runner|model runner V2)': {setting: VLLM_USE_V2_MODEL_RUNNER, enable: 1, disable: 0, default: true}
  'batch[ -]invarian(?:ce|t mode)': {setting: VLLM_BATCH_INVARIANT}

# A warning that vLLM has set a switch itself, for a reason that the user's asking won't lift.
forced: |-
  (?:turning (?:off|on)|disabling|enabling|forcing) (?:the )?(?P<what>[\w ]{1,60}?) (?:because|since|due to)

# Rules that a refusal states, and the order that keeps each; the first that fits wins. NAME is anything that is written
# like code, and END what a rule ends with. `is_value` looks `name` up among the user's values, in the whole message.
# `is_given` asks that the user gave `name`. `drops` takes that key out of the command. `{where}` is the name's place in the user's input.
rules:
  - pattern: |-
      (?:unexpected|unknown|unrecognized|unsupported|reserved) [\w -]{0,50}?(?:keys?|fields?|kwargs|arguments?|options?|parameters?)\b
      [\w ()-]{0,60}?:? [\[{(]?(?P<name>NAME|(?<=: )[a-z]\w*)
    say: Take `{name}` out{where}, or correct its spelling.
    drops: true
  - pattern: |-
      (?P<name>NAME) (?:do(?:es)? not apply|has no effect|is ignored|(?:must|should) not be (?:set|given|specified|provided))
    say: Take `{name}` out{where}.
    drops: true
  - pattern: |-
      ^(?P<name>NAME|[a-z]+) is not an? (?:allowed|valid|supported|known) [\w -]{0,40}?(?:argument|key|field|option|parameter)
    say: Take `{name}` out{where}, or correct its spelling.
    drops: true
    is_given: true
  - pattern: |-
      ^(?P<name>NAME) and (?P<other>NAME) must (?:both be (?:set|given|provided|specified)|be (?:set|given|provided|specified|configured) together)
    say: Give both `{name}` and `{other}`{where}, or neither.
  - pattern: |-
      ^(?:only|exactly|at most) one of (?P<name>NAME) (?:or|and) (?P<other>NAME) (?:(?:can|may|should) be|must be \w+, got both)
    say: Keep either `{name}` or `{other}`{where}, and take the other out.
  - pattern: |-
      (?:^|error, |_\w{1,40}: )(?:unknown|invalid|unsupported|unrecognized|cannot find) (?P<what>[\w -]{1,60}?)[:=]? ?(?P<name>['"][\w./+-]{1,80}['"]|(?<=: )[\w./+:-]*\w(?![\w=])).{0,80}?
      (?:one of|only supports?|(?:valid|supported|available|allowed|expected|known)(?: [\w-]+){0,3}?(?: are:?|:)):? (?P<choices>.{1,600}?)(?:\.?$|\. | \[type=)
    say: 'In place of the {what} `{name}`{where}, give one of these: {choices}.'
    is_value: true
  - pattern: |-
      ^(?:unknown|invalid|unsupported|unrecognized) (?P<what>[\w -]{0,60}?
      (?:type|mode|backend|method|format|name|task|policy|strategy|protocol|layout|algorithm|role|level|key|tool|operator|_\w+))
      [:=]? ?(?P<name>['"][\w./+-]{1,80}['"])
    say: Give another {what} than `{name}`{where}.
    is_value: true
  - pattern: |-
      ^(?:at least |exactly )?one of (?P<choices>.{1,200}?) (?:must be|is) (?:provided|given|set|specified|required)
    say: Give one of {choices}{where}.
  - pattern: |-
      ^either (?P<name>NAME) or (?P<other>NAME) (?:must|should) be (?:provided|given|set|specified)
    say: Give `{name}` or `{other}` a value{where}.
  - pattern: |-
      ^(?P<both>cannot (?:specify|set|use|provide|pass) both )?(?P<name>NAME)
      (?: (?:is mutually exclusive|conflicts|cannot be (?:used|combined|set)(?: together)?) with|(?(both) and|(?!))| and(?= \S+ (?:are mutually exclusive|cannot )))
       (?P<other>NAME(?:/[\w-]+)?)
    say: Keep either `{name}` or `{other}`{where}, and take the other out.
  - pattern: |-
      ^(?:the )?(?P<holder>[\w -]{0,60}?(?:config|configuration|file|entry|item)) (?:must (?:include|contain|specify|have|define)|is missing|requires)
       (?:an? |the )?(?:key |field )?(?P<name>[`'"]\w{1,80}[`'"])
    say: Add `{name}` to the {holder}.
  - pattern: |-
      ^(?:missing (?:required )?[\w ]{0,30}?:? (?=NAME)|(?=NAME (?:is required|must be (?:provided|given|set|specified))))(?P<name>NAME)
    say: Give `{name}` a value{where}.
  - pattern: |-
      ^(?P<rule>(?:each|every|all|items?|entries) [\w ]{0,30}?(?P<name>NAME)[\w ]{0,30}? (?:must|should|cannot) .{1,200}?)END
    say: 'Correct `{name}`{where}. {rule}.'
  - pattern: |-
      ^(?:[\w-]+ ){1,3}?(?P<name>[a-z]+) (?P<rule>(?:must|should|cannot) .{1,200}?)END
    say: 'Correct `{name}`{where}: it {rule}.'
    is_given: true
  - pattern: |-
      ^(?P<rule>(?:\w+ )?(?P<name>NAME) \(-?\d+\) must (?:be )?[\w <>=]{1,30} (?P<other>NAME) \(-?\d+\))$
    say: 'Correct `{name}` or `{other}`{where}: {rule}.'
  - pattern: |-
      ^(?:(?!if |when )[\w-]+ ){0,2}?(?P<name>NAME) and (?P<other>NAME) (?P<rule>(?:must|should) .{1,200}?)END
    say: 'Correct `{name}` or `{other}`{where}: they {rule}.'
  - pattern: |-
      ^(?:(?!if |when )[\w-]+ ){0,4}?(?P<name>NAME|(?-i:^[a-z]+))(?: field)?(?: \([^()]{0,80}\))? (?P<rule>(?:must|should|cannot|can only) .{1,200}?)END
    say: 'Correct `{name}`{where}: it {rule}.'
  - pattern: |-
      ^(?:the )?(?P<name>NAME) (?P<rule>(?!and |or )[\w ]{1,30}?(?: \([^()]{0,80}\))? (?:must|should|cannot) .{1,200}?)END
    say: 'Correct `{name}`{where}: its {rule}.'
  - pattern: |-
      ^(?P<flag>(?:\w+ )?(?=--))?(?P<name>NAME)(?:=\S+)? (?:requires|needs) (?P<need>(?(flag)|(?=.*NAME)).{1,200}?)END
    say: 'Give `{name}`{where} what it needs: {need}.'
  - pattern: |-
      ^[^,]{1,80}? (?:requires?|needs) (?P<need>(?:[\w-]+ ){0,3}(?P<name>NAME).{0,100}?)END
    say: Use {need}{where}.
  - pattern: |-
      (?:requires|only supports|supports only) (?P<need>.{1,100}?)END
    say: Send {need}.
    is_for_requests: true
  - pattern: |-
      do(?:es)? not support (?P<what>[\w -]{1,60})(?<!API)(?<!pooling)(?<!generation)$
    say: Send the request without {what}, or use a model that supports it.
    is_for_requests: true
  - pattern: |-
      ^(?P<rule>(?:.{1,100}? )?(?:must|should|cannot|only|does not match|duplicate|no [\w ]{1,30} but|too|(?:long|larg)er than) .{1,200}?)END
    say: 'Change the request, as vLLM says: {rule}.'
    basis: test
    is_for_requests: true
# Code in which such a rule is about the user's input, and where that input is. The first that fits wins; null is for none.
input_code:
  'vllm/(?:model_executor/)?models/\S*configs?\.py|vllm/transformers_utils/configs/|/quantization/\S*:from_config$': the model's `config.json`
  'vllm/\S*(?:(?<!io_|ts_)processor|processing|mm_preprocess)\.py|vllm/tokenizers/\w+_encoding|vllm/transformers_utils/processors/|vllm/multimodal/(?:video|audio|image)': the request
  'vllm/(?:model_executor|models|kernels|v1/worker)/(?!\S*config\.py)': null
  'vllm/lora/peft_helper|:init_static_loras$': the adapter's `adapter_config.json`
  'vllm/entrypoints/\S*:(?:init|register|attach)_\w+$': ''
  'vllm/(?:entrypoints/(?!cli|launchers|\S*cli_args)\S*/|renderers/|\w+_params\.py|multimodal/media/|v1/engine/input_processor)': the request
  'vllm/(?:entrypoints/|benchmarks/|engine/arg_utils|config/|(?:\S*/)?(?:\w*config|spec|factory)\.py)|:__post_init__$|:_?(?:parse|from|resolve)_\w*(?:config|options|dict)$': ''
# Elsewhere, the rule is about the input in a sentence with these words.
input_words: \b(?:config|configuration|kwargs|extra_args)\b
