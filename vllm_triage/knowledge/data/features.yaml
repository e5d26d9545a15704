# vLLM's optional features and interchangeable kernels: how to tell that one was at work, and how to do without it.
#
# path      Its frames. Patterns see `path:function`, with the path from the package's name on.
# wraps     Other code is called through it, so it counts only where the failure is in it, or just below.
# words     How messages name it, and the lines that it prints as it starts some work.
# reaches   Code (vLLM's last two frames, or a phase) that is not the feature's, and behaves differently while it is in use.
# in_use    Conditions, of which any shows that it is in use. So does an option that its switch removes.
# unused    Conditions, of which any shows that it is not.
# needs_proof  Its frames and words count only where it is shown to be in use.
# last_resort  Too much lies in it for its frames to say more than any other ground.
# is_needed  Those who use it can seldom do without, so every other step goes first.
# corrupts  It is a usual source of the memory faults that a device reports late, and so at the wrong place:
#           always, or under any of these conditions.
# settings  Further options, variables and facts that belong to it, for comparing two runs.
# switches  Fixes as in a signature. The first that the release accepts, and the user lacks, is offered.
#           Of `remove`, the first is the feature's own option. Conditions also see `traits`: the frames, the
#           quantization and the model's name.
#
# Where two features share a frame, the earlier in this file is the more specific.

# Frames that are no sign of a feature at work: they run whether it is in use or not, or before it is.
bystanders: >-
  :(?:\w*weight_loader\w*|_?load_\w*weights?|_load_w\w+|create_weights|is_\w+|has_\w+|_?supports_\w+|get_quantization_config)$|:<module>$|^aiter/jit/\S+:\w*wrapper\w*$

# Settings that were variables before they became options.
earlier_names:
  --attention-backend: VLLM_ATTENTION_BACKEND
  --all2all-backend: VLLM_ALL2ALL_BACKEND

# Frames of what vLLM has dropped with nothing in its place, and the last release that has it.
dropped:
  'cutlass_scaled_sparse_mm|compressed_tensors_24': 0.18.1

features:
  # ROCm
  - name: AITER's MoE kernels
    path: 'aiter\w*moe|aiter/(?:fused_moe|ops/(?:triton/)?(?:moe|topk))|aiter\w*\.py:\w*(?:moe|topk)'
    words: '(?i)aiter.{0,40}moe'
    in_use: {moe_kernel: '~(?i)aiter'}
    corrupts: true
    settings: [VLLM_ROCM_USE_AITER, moe_kernel]
    switches:
      - {remove: [--moe-backend], when: {--moe-backend: '~aiter'}, set: {VLLM_ROCM_USE_AITER_MOE: '0'}}
      - {set: {VLLM_ROCM_USE_AITER_MOE: '0'}}
  - name: AITER's MLA kernels
    path: 'aiter_(?:triton_)?mla\.py|aiter/mla|aiter\w*\.py:\w*mla'
    words: '(?i)aiter.{0,20}mla(?!.{0,9}sparse)'
    in_use: {attention_backend: '~(?i)aiter.*mla$'}
    corrupts: true
    settings: [VLLM_ROCM_USE_AITER, attention_backend]
    switches:
      - {summary: Use Triton's MLA kernels., set: {--attention-backend: TRITON_MLA}}
      - {set: {VLLM_ROCM_USE_AITER_MLA: '0'}}
  - name: AITER's attention
    path: 'rocm_aiter_(?:fa|unified_attn|paged_attn)\.py|aiter/ops/(?:mha|attention|triton/(?:attention/)?unified)'
    words: '(?i)aiter.{0,12}(?:attention|mha|fmha)'
    in_use: {attention_backend: '~(?i)aiter.(?:fa|unified|attention)'}
    corrupts: true
    settings: [VLLM_ROCM_USE_AITER, attention_backend]
    switches:
      - {summary: Use Triton's attention., set: {--attention-backend: TRITON_ATTN}, versions: '>=0.13.0'}
      - {set: {VLLM_ROCM_USE_AITER_MHA: '0'}}
  - name: AITER's FP8 batched matrix product
    path: 'aiter\S*batched_gemm_a8w8|aiter\w*\.py:\w*fp8_bmm'
    switches: [{set: {VLLM_ROCM_USE_AITER_FP8BMM: '0'}}]
  - name: AITER's FP4 batched matrix product
    path: 'aiter\S*batched_gemm_a\w*fp4'
    switches: [{set: {VLLM_ROCM_USE_AITER_FP4BMM: '0'}}]
  - name: AITER's linear kernels
    path: '(?:scaled_mm|linear/(?:fp|int)8|mxfp[48])/aiter\.py|aiter/(?:tuned_gemm|ops/(?:triton/)?gemm)|aiter\w*\.py:\w*gemm'
    words: '(?i)aiter.{0,40}gemm'
    in_use: {linear_kernel: '~Aiter'}
    settings: [VLLM_ROCM_USE_AITER, linear_kernel]
    switches: [{set: {VLLM_ROCM_USE_AITER_LINEAR: '0'}}]
  - name: AITER's fusion of all-reduce and RMSNorm
    path: 'aiter\w*\.py:\w*fused_allreduce_rms'
    switches: [{set: {--compilation-config: {pass_config: {fuse_allreduce_rms: false}}}}]
  - name: AITER's RMSNorm
    path: 'aiter/ops/rmsnorm|aiter\w*\.py:\w*rms_?norm'
    words: '(?i)aiter.{0,40}rms_?norm'
    switches: [{set: {VLLM_ROCM_USE_AITER_RMSNORM: '0'}}]
  - name: AITER's all-reduce
    path: 'aiter_custom_all_reduce|aiter/dist/'
    switches: [{set: {VLLM_ROCM_USE_AITER_CUSTOM_AR: '0'}}]
  - name: AITER
    path: '^aiter/|aiter\w*\.py'
    words: '(?i)\baiter'
    in_use: {VLLM_ROCM_USE_AITER: ['1', 'true']}
    unused: {attention_backend: '~(?i)sparse'}
    corrupts: true
    switches: [{set: {VLLM_ROCM_USE_AITER: '0'}}]
  - name: ROCm's skinny matrix kernels
    path: ':(?:wvSplitK\w*|LLMM1)$'
    words: 'wvSplitK|LLMM1|skinny_gemms'
    switches: [{set: {VLLM_ROCM_USE_SKINNY_GEMM: '0'}}]
  - name: ROCm's own paged attention
    path: ':paged_attention_rocm$|backends/rocm_(?:attn|rdna_attn|segmented_attn|octave\w*)\.py'
    settings: [attention_backend]
    switches:
      - {summary: Use Triton's attention., set: {--attention-backend: TRITON_ATTN}, versions: '>=0.13.0'}
      - {set: {VLLM_ROCM_CUSTOM_PAGED_ATTN: '0'}}
  - name: Triton's flash attention for ROCm
    path: 'ops/triton_flash_attention\.py'
    words: 'triton_flash_attention\.py'
    switches: [{set: {VLLM_USE_TRITON_FLASH_ATTN: '0'}}]
  - name: the quantized all-reduce
    path: 'quick_all_reduce\.py'
    switches: [{set: {VLLM_ROCM_QUICK_REDUCE_QUANTIZATION: NONE}}]

  # Sampling, and kernels that are tuned or built before serving
  - name: FlashInfer's sampler
    path: 'flashinfer/sampling\.py|:flashinfer_sample$'
    words: 'SamplingFromProbs?|flashinfer\S*/sampling\b|sampling/\w+\.cuda\.o'
    settings: [sampler_kernel]
    switches: [{set: {VLLM_USE_FLASHINFER_SAMPLER: '0'}}]
  - name: the XPU sampler kernel
    path: 'topk_topp_sampler\.py:(?:forward_xpu|xpu_\w+)'
    switches: [{set: {VLLM_XPU_USE_SAMPLER_KERNEL: '0'}}]
  - name: FlashInfer's autotuning
    path: ':flashinfer_autotune$|flashinfer_autotune_cache\.py|flashinfer/autotuner\S*:_profile'
    words: 'Autotuning process starts'
    switches: [{set: {--enable-flashinfer-autotune: false}}]
  - name: DeepGEMM
    path: 'deep_gemm(?!_warmup)\w*(?:/|\.py)'
    words: '(?i)deep_?gemm(?!\S* warmup)'
    in_use: {moe_kernel: '~(?i)deep_?gemm', linear_kernel: '~DeepGemm'}
    # Sparse attention's indexer and hyper-connections have no other kernel.
    unused: {traits: '~indexer|mqa_logits|hc_pre|mhc', message: '~(?:attention|hyperconnection)\.hpp'}
    corrupts: true
    settings: [moe_kernel, linear_kernel]
    switches:
      - {remove: [--moe-backend], when: {--moe-backend: '~deep_gemm'}, set: {VLLM_USE_DEEP_GEMM: '0'}}
      - {set: {VLLM_USE_DEEP_GEMM: '0'}}
  - name: DeepGEMM's warm-up
    path: 'deep_gemm_warmup\.py'
    words: '(?i)^DeepGemm\S* warmup'
    switches: [{set: {VLLM_DEEP_GEMM_WARMUP: skip}}, {set: {VLLM_SKIP_DEEP_GEMM_WARMUP: '1'}}]
  - name: the warm-up of just-in-time kernels
    path: 'warmup/(?:jit_warmup|\w*triton_warmup)'
    wraps: true
    switches: [{set: {--kernel-config: {enable_jit_warmup: false}}, caveat: The kernels are then compiled at the first request that needs them.}]

  # Collectives
  - name: the fusion of all-reduce and RMSNorm
    path: 'allreduce_rms_fusion\.py|collective_fusion\.py|:call_trtllm_fused_allreduce_norm'
    words: '(?i)trtllm_\w*allreduce_fusion|fused_allreduce_norm'
    in_use: {fuses_all_reduce: true}
    # Where the GPUs' links can't multicast, its first call writes to no address.
    corrupts: {phase: [profiling, warming-up, capturing-graphs]}
    switches:
      - {set: {--compilation-config: {pass_config: {fuse_allreduce_rms: false}}}}
      - {set: {--compilation-config: {pass_config: {enable_fi_allreduce_fusion: false}}}}
  - name: FlashInfer's all-reduce
    path: 'flashinfer\w*_all_reduce\.py|flashinfer/comm/(?:allreduce|trtllm_(?:mnnvl_)?ar)'
    switches:
      - set: {VLLM_ALLREDUCE_USE_FLASHINFER: '0', --compilation-config: {pass_config: {fuse_allreduce_rms: false}}}
  - name: the symmetric-memory all-reduce
    path: 'communicators/symm_mem\.py|torch/distributed/_symmetric_memory'
    words: 'CUDASymmetricMemory'
    switches: [{set: {VLLM_ALLREDUCE_USE_SYMM_MEM: '0'}}]
  - name: NCCL's symmetric memory
    path: 'pynccl_allocator\.py'
    switches: [{set: {VLLM_USE_NCCL_SYMM_MEM: '0'}}]
  - name: the exchange of tokens between experts
    path: '^(?:deep_ep|pplx_kernels|mori)/|(?:deepep|pplx|mori(?!io)|nixl_ep|mooncake_ep|moonep|flashinfer_(?:nvlink|a2a))\w*\.py|communicators/all2all\.py'
    words: 'DeepEP|(?i:nvshmem)'
    unused: {all2all_kernel: '~(?i)AgRs|allgather|naive'}
    settings: [all2all_kernel]
    switches:
      - summary: Exchange the tokens with plain collectives.
        set: {--all2all-backend: allgather_reducescatter}
        unless: {--enable-dbo: set}
      - {summary: Exchange the tokens with plain collectives., remove: [--enable-dbo], set: {--all2all-backend: allgather_reducescatter}}

  # MoE and linear kernels
  - name: FlashInfer's MoE kernels
    path: 'flashinfer/fused_moe/|fused_moe/(?:experts/)?(?:flashinfer|trtllm)_\w+\.py|flashinfer_(?:fp4_moe|utils)\.py'
    words: '(?i)trtllm_\w*moe|fused_moe_(?:\d+|trtllm)|flashinfer\S*moe|moe_gemm'
    in_use: {moe_kernel: '~(?i)flashinfer|trtllm'}
    corrupts: true
    settings: [moe_kernel, VLLM_FLASHINFER_MOE_BACKEND]
    switches:
      - {summary: Use Marlin's MoE kernels., set: {--moe-backend: marlin}, when: {traits: '~(?i)fp4|int4|gpt-oss'}}
      - {summary: Use Triton's MoE kernels., set: {--moe-backend: triton}, unless: {traits: '~(?i)fp4|int4|gpt-oss'}}
      - {summary: Use Marlin's MoE kernels., set: {VLLM_MXFP4_USE_MARLIN: '1'}, when: {traits: '~(?i)mxfp4|gpt-oss'}}
      - {set: {VLLM_USE_FLASHINFER_MOE_FP4: '0'}, when: {traits: '~(?i)fp4'}}
      - {set: {VLLM_USE_FLASHINFER_MOE_FP8: '0'}, when: {traits: '~(?i)fp8|modelopt'}}
      - {set: {VLLM_USE_FLASHINFER_MOE_FP16: '0'}}
  - name: the MoE kernels of triton_kernels
    path: '^triton_kernels/|third_party/triton_kernels/|gpt_oss_triton_kernels_moe\.py'
    settings: [moe_kernel]
    switches:
      - {summary: Use Marlin's MoE kernels., set: {--moe-backend: marlin}, unless: {platform: rocm}}
      - {summary: Use Marlin's MoE kernels., set: {VLLM_MXFP4_USE_MARLIN: '1'}, unless: {platform: rocm}}
  - name: Marlin's MoE kernels
    path: 'marlin_moe\.py|:moe_wna16_marlin_gemm$'
    words: 'marlin_moe'
    in_use: {moe_kernel: '~(?i)marlin'}
    corrupts: true
    settings: [moe_kernel]
    switches:
      - {summary: Use Triton's MoE kernels., set: {--moe-backend: triton}, unless: {traits: '~(?i)fp4|gpt-oss|awq|gptq|int4|w4a16'}}
      - {summary: Use the plain kernels for 4-bit experts., set: {--quantization: moe_wna16}, when: {quantization: '~awq|gptq'}}
  - name: the selected MoE kernels
    path: 'fused_moe/(?:experts/)?\w*(?:cutlass|humming|b12x|hpc|flydsl|rdna3)\w*\.py|:cutlass_\w*moe\w*$'
    settings: [moe_kernel]
    switches:
      - {summary: Use Marlin's MoE kernels., set: {--moe-backend: marlin}, when: {traits: '~(?i)fp4'}, unless: {platform: rocm}}
      - {summary: Use Triton's MoE kernels., set: {--moe-backend: triton}, unless: {traits: '~(?i)fp4'}}
  - name: the fused selection of experts
    path: ':fused_grouped_topk$'
    switches: [{set: {VLLM_USE_FUSED_MOE_GROUPED_TOPK: '0'}}]
  - name: the second stream for shared experts
    path: 'shared_experts\.py:\w*(?:aux_stream|async)'
    switches: [{set: {VLLM_DISABLE_SHARED_EXPERTS_STREAM: '1'}}]
  - name: FlashInfer's FP4 matrix kernels
    path: 'linear/(?:nv|mx)fp4/flashinfer\.py|:(?:flashinfer_\w*fp4\w*|mm_fp4)$'
    words: '(?i)fp4_gemm|mm_fp4|FP4 gemm'
    in_use: {linear_kernel: '~(?i)flashinfer.*fp4'}
    settings: [linear_kernel]
    switches:
      - {summary: Use vLLM's own CUTLASS kernels., set: {--linear-backend: cutlass}}
      - {summary: Use vLLM's own CUTLASS kernels., set: {VLLM_NVFP4_GEMM_BACKEND: cutlass}}
  - name: FlashInfer's block-scaled FP8 kernel
    path: ':\w*flashinfer_fp8_blockscale\w*$|flashinfer/gemm\S*:fp8_blockscale'
    switches: [{set: {VLLM_BLOCKSCALE_FP8_GEMM_FLASHINFER: '0'}}]
  - name: FlashInfer's FP8 matrix kernel
    path: 'flashinfer\S*:(?:bmm_fp8|_cudnn_gemm_fp8|flashinfer_scaled_fp8_mm)$'
    settings: [linear_kernel]
    switches:
      - {set: {VLLM_DISABLED_KERNELS: FlashInferFp8LinearKernel}, versions: '>=0.36.0'}
      - {set: {VLLM_DISABLED_KERNELS: FlashInferFP8ScaledMMLinearKernel}, versions: '>=0.16.0,<0.36.0'}
  - name: the Machete kernels
    path: 'machete\w*\.py|:machete_\w+$'
    settings: [linear_kernel]
    switches: [{set: {VLLM_DISABLED_KERNELS: MacheteLinearKernel}}]
  - name: the Marlin kernels
    path: 'marlin(?!_moe)\w*\.py|:\w*marlin_(?:gemm|repack)$'
    words: 'marlin\S*\.cuh?'
    settings: [linear_kernel]
    switches:
      - {summary: Use the plain AWQ kernels., set: {--quantization: awq, --dtype: float16}, when: {quantization: awq_marlin}, caveat: They are slower.}
      - {summary: Use the plain GPTQ kernels., set: {--quantization: gptq, --dtype: float16}, when: {quantization: gptq_marlin}, caveat: They are slower.}
      - {set: {VLLM_DISABLED_KERNELS: MarlinLinearKernel}, when: {traits: '~mixed_precision/marlin'}}
  - name: the selected linear kernel
    path: 'kernels/(?:linear/)?(?:scaled_mm|mixed_precision|\w*fp\d|int8)/[a-z]|:cutlass_scaled_\w*mm$|flashinfer/gemm'
    settings: [linear_kernel, --linear-backend]
    switches:
      - {summary: Let vLLM choose the linear kernels., remove: [--linear-backend], when: {--linear-backend: set}}
      - summary: Have vLLM take its next choice in place of `{linear_kernel}`.
        set: {VLLM_DISABLED_KERNELS: '{linear_kernel}'}
        when: {linear_kernel: '~Kernel$'}
      - summary: Use Marlin's kernels.
        set: {--linear-backend: marlin}
        when: {traits: '~cutlass'}
        unless: {traits: '~int8'}

  # Attention
  - name: the vision encoder's attention
    path: 'vit_attn_wrappers\.py|mm_encoder_attention\.py:_forward_(?!sdpa)'
    settings: [vision_kernel]
    switches: [{summary: Use PyTorch's attention in the encoder., set: {--mm-encoder-attn-backend: TORCH_SDPA}}]
  - name: the MLA prefill kernels
    path: 'mla/prefill/(?:flashinfer|trtllm|tokenspeed|\w*aiter)|:_run_prefill_\w+_(?:fi|cudnn|trtllm_ragged)$'
    settings: [mla_prefill_kernel]
    switches:
      - {summary: Use FlashAttention for MLA's prefill., set: {--attention-config: {mla_prefill_backend: FLASH_ATTN}}}
      - {set: {--attention-config: {disable_flashinfer_prefill: true}}}
      - {set: {VLLM_DISABLE_FLASHINFER_PREFILL: '1'}}
  - name: the selected MLA kernels
    path: 'mla/(?:cutlass_mla|flashattn_mla|flashinfer_mla|flashmla|tokenspeed_mla)\.py|attention/backends/flashmla\.py'
    settings: [attention_backend]
    switches: [{summary: Use Triton's MLA kernels., set: {--attention-backend: TRITON_MLA}}]
  - name: the selected GDN prefill kernel
    path: 'flashinfer/gdn|:fi_chunk_gated_delta_rule|gdn_chunk_cutedsl|hip_gdn_chunk'
    words: 'gdn_prefill'
    settings: [gdn_kernel]
    switches: [{summary: Use Triton's kernel for it., set: {--gdn-prefill-backend: triton}}]
  - name: the packed GDN decode kernel
    path: ':\w*packed_decode$'
    switches: [{set: {VLLM_ENABLE_FLA_PACKED_RECURRENT_DECODE: '0'}}]
  - name: the selected KDA prefill kernel
    path: '^flash_?kda/|flashinfer/kda'
    switches: [{summary: Use Triton's kernel for it., set: {--kda-prefill-backend: triton}}]
  - name: FlashInfer's Mamba kernels
    path: 'flashinfer/mamba|ssd_flashinfer\.py'
    switches: [{remove: [--mamba-backend, --mamba-prefill-backend]}]
  - name: the top-k kernel of sparse attention
    path: 'layers/indexer_topk\.py|:(?:persistent|cooperative)_topk$'
    switches: [{summary: Use PyTorch's top-k., set: {--sparse-indexer-topk-backend: torch}}]
  - name: cascade attention
    path: ':cascade_attention$|flashinfer/cascade\.py'
    switches: [{set: {--disable-cascade-attn: true}}]
  - name: TensorRT-LLM's attention kernels
    path: ':trtllm_batch_(?:decode|context)_with_kv_cache$'
    words: 'TllmGenFmha|trtllm_paged_attention'
    switches:
      - {set: {--attention-config: {use_trtllm_attention: false}}}
      - {set: {VLLM_USE_TRTLLM_ATTENTION: '0'}}
  - name: FlashInfer's attention
    path: 'backends/flashinfer(?:_ts)?\.py|flashinfer/(?:decode|prefill|attention|page|xqa)\b'
    words: 'Batch(?:Prefill|Decode)With|batch_(?:prefill|decode)_'
    in_use: {attention_backend: '~(?i)^flashinfer$'}
    corrupts: true
    settings: [attention_backend]
    switches:
      - &triton {summary: Use Triton's attention., set: {--attention-backend: TRITON_ATTN}, versions: '>=0.11.0'}
      - {summary: Use FlashAttention., set: {--attention-backend: FLASH_ATTN}, unless: {kv_cache_dtype: '~fp8', platform: [rocm, cpu]}}
  - name: breakable CUDA graphs
    path: 'compilation/breakable_cudagraph\.py'
    wraps: true
    in_use: {VLLM_USE_BREAKABLE_CUDAGRAPH: ['1', 'true'], traits: '~breakable_cudagraph\.py'}
    unused: {enforce_eager: true, graph_mode: [NONE, FULL_DECODE_ONLY]}
    corrupts: true
    switches:
      # A model that torch.compile can't take has no other piecewise graphs, and may refuse to start with the variable alone.
      - set: {VLLM_USE_BREAKABLE_CUDAGRAPH: '0', --compilation-config: {cudagraph_mode: FULL_DECODE_ONLY}}
        caveat: Steps that read a prompt then run without graphs.
  # Nearly every run on several GPUs has it, so it follows the kernels that only some runs select.
  - name: vLLM's own all-reduce
    path: 'communicators/custom_all_reduce\w*\.py|:gpu_p2p_access_check$'
    words: 'custom_all_reduce\.(?:cuh?|hip)'
    in_use: {tensor_parallel_size: '>1'}
    unused: {skips_custom_all_reduce: true}
    corrupts: &illegal_access {message: '~(?i)illegal.?(?:memory access|address)|memory.(?:access fault|aperture)'}
    switches: [{set: {--disable-custom-all-reduce: true}}]
  - name: FlashAttention 3 or 4
    path: 'flash_attn/cute/'
    words: '(?:flash(?!infer)|vllm-flash-attn-src)\S*/hopper/|_vllm_fa3_C'
    settings: [flash_attention_generation]
    switches:
      - {summary: Use FlashAttention 2., set: {--attention-config: {flash_attn_version: 2}}, unless: {kv_cache_dtype: '~fp8', traits: '~gpt-oss|mla'}}
      - {summary: Use FlashAttention 2., set: {VLLM_FLASH_ATTN_VERSION: '2'}, unless: {kv_cache_dtype: '~fp8', traits: '~gpt-oss|mla'}}
  - name: FlashAttention
    path: 'backends/flash_attn\.py'
    in_use: {attention_backend: '~(?i)^flash.?att(?!.*MLA)'}
    corrupts: *illegal_access
    settings: [attention_backend]
    switches:
      - *triton
      - {summary: Use xFormers' attention., set: {--attention-backend: XFORMERS}, versions: '<0.11.0', unless: {traits: '~vllm/v1/|multi_step', platform: rocm}}
      - {summary: Use Triton's attention., set: {--attention-backend: TRITON_ATTN_VLLM_V1}, when: {traits: '~vllm/v1/'}}
  - name: the selected attention backend
    path: 'backends/(?:flex_attention|tree_attn|b12x|hpc_attn)\.py'
    settings: [attention_backend]
    switches: [*triton]
  - name: Triton's attention
    path: 'backends/triton_attn\.py'
    settings: [attention_backend]
    switches:
      - {summary: Use ROCm's own attention., set: {--attention-backend: ROCM_ATTN}, when: {platform: rocm}}
      - {summary: Use FlashAttention., set: {--attention-backend: FLASH_ATTN}, when: {platform: xpu}}
      - {summary: Use FlashInfer's attention., set: {--attention-backend: FLASHINFER}, unless: {platform: [rocm, xpu]}}
  - name: the quantized KV cache
    path: 'quantization/kv_cache\.py:(?!process_weights)|(?:turbo|ultra)quant\w*(?:/|\.py)'
    words: '(?i)fp8\w* kv|kv.cache.dtype|fp8e4nv|fp8_e[45]m[23]\b'
    reaches: 'attention/|_attn\w*\.py'
    in_use: {kv_cache_dtype: '~fp8_e|fp8$|fp4|int\d|quant'}
    unused: {kv_cache_dtype: [auto, bfloat16, float16, fp8_ds_mla], traits: '~(?i)deepseek.?v4'}
    needs_proof: true
    corrupts: true
    switches: [{summary: Keep the KV cache in the model's own precision., remove: [--kv-cache-dtype, --calculate-kv-scales], caveat: It then holds fewer tokens.}]

  # What is generated
  - name: speculative decoding
    path: 'spec_decode/|rejection_sampler\w*\.py|models/\S*(?:mtp|eagle|dflash|medusa)\w*\.py|:\w*(?:draft_token|spec_decode)\w*$'
    words: '(?i)speculat|draft.(?:token|model)|spec_(?:token|decode)|\b(?:eagle3?|mtp|dflash)\b'
    reaches: 'sched|model_runner|/sampl|attention/backends/|structured_output|mamba|kv_cache_|vllm/sequence\.py|cudagraph|_parser\.py:\w*streaming'
    in_use: {uses_speculation: true, --speculative-model: set, --spec-method: set}
    unused: {uses_speculation: false}
    corrupts: true
    switches:
      - {remove: [--speculative-config], unless: {--spec-method: set, --speculative-model: set}}
      - {remove: [--spec-method, --spec-model, --spec-tokens, --speculative-config], when: {--spec-method: set}}
      - {remove: [--speculative-model, --num-speculative-tokens, --speculative-draft-tensor-parallel-size, --ngram-prompt-lookup-max], versions: '<0.8.3'}
  - name: LoRA
    path: 'vllm/lora/(?!request)'
    wraps: true
    words: '(?i)\blora|punica'
    reaches: 'fused_moe/|cudagraph'
    corrupts: true
    switches:
      - summary: Start without LoRA. If that works, merge the adapter into the model and serve the result.
        remove: [--enable-lora, --lora-modules, --max-lora-rank, --max-loras, --max-cpu-loras, --fully-sharded-loras]
  - name: the xgrammar backend of structured outputs
    path: '^xgrammar/|backend_xgrammar\.py|xgrammar_decoding\.py'
    words: 'xgrammar'
    switches:
      - {summary: Use the guidance backend., set: {--structured-outputs-config: {backend: guidance}}}
      - {summary: Use the guidance backend., set: {--guided-decoding-backend: guidance}, versions: '>=0.8.5'}
      - {summary: Use the guidance backend., set: {--guided-decoding-backend: guidance}, versions: '>=0.8.2', when: {traits: '~vllm/v1/'}}
      - {summary: Use the outlines backend., set: {--guided-decoding-backend: outlines}, unless: {traits: '~vllm/v1/'}}
  - name: the selected backend of structured outputs
    path: '^(?:llguidance|outlines\w*|lmformatenforcer)/|backend_(?:guidance|outlines|lm_format_enforcer)\.py|outlines_\w+\.py'
    switches:
      - {summary: Use the xgrammar backend., set: {--structured-outputs-config: {backend: xgrammar}}}
      - {summary: Use the xgrammar backend., set: {--guided-decoding-backend: xgrammar}, versions: '>=0.6.5'}
  - name: the parser of tool calls
    path: 'tool_parsers?/'
    switches:
      - summary: Check that `--tool-call-parser` is the one that the model's card names, and send the request without streaming.
        when: {traits: '~streaming'}
      - summary: What the model wrote is not the JSON that this parser expects. Look at the answer's text, and check that `--tool-call-parser`, the chat template and the tokenizer are those of this model.
        when: {exception: JSONDecodeError, message: '~\(char 0\)|^Extra data'}
      - summary: The model's tool call is cut off or malformed. Raise `max_tokens`, or name the tool in `tool_choice`, which holds the model to its schema.
        when: {exception: JSONDecodeError}
  - name: the reading of a request
    path: 'vllm/entrypoints/\S*(?:protocol\.py:(?:check|validate)_|:_preprocess_|chat_utils\.py)|vllm/multimodal/(?:media|video|audio|image)\b'
    last_resort: true
    switches:
      - summary: "It failed while vLLM read one request. Send a minimal one, as `Content-Type: application/json`, and add your fields and media back one at a time."
        when: {phase: serving}
        unless: {entrypoint: offline, exception: [ImportError, ModuleNotFoundError]}
  - name: the parser of reasoning
    path: 'vllm/reasoning/|reasoning_parsers/'
    switches: [{remove: [--reasoning-parser, --enable-reasoning], caveat: The reasoning then stays in the answer's text.}]
  - name: your logits processors
    path: ':(?:build_logitsprocs|_load_\w*logitsprocs\w*)$'
    needs_proof: true
    switches: [{remove: [--logits-processors]}]

  - name: the Rust front end
    reaches: 'v1/(?:structured_output/|request\.py|serial_utils\.py)|:preprocess_add_request$'
    in_use: {uses_rust_frontend: true}
    switches: [{summary: Use the Python front end., set: {VLLM_USE_RUST_FRONTEND: '0'}}]

  # Choices that vLLM would otherwise make itself, knowing the model and the device
  - name: a forced attention backend
    reaches: 'attention/|attention\.py|_attn\w*\.py|mla\w*\.py|flashinfer\w*\.py'
    in_use: {--attention-config: '~\bbackend', VLLM_ATTENTION_BACKEND: set}
    corrupts: true
    switches:
      - {summary: Let vLLM choose the attention backend., remove: [VLLM_ATTENTION_BACKEND], when: {VLLM_ATTENTION_BACKEND: set}}
      - {summary: Let vLLM choose the attention backend., remove: [--attention-backend]}
      - {summary: 'Remove `backend` from `--attention-config`, so that vLLM chooses one.', when: {--attention-config: '~\bbackend'}}
  - name: forced MoE kernels
    reaches: 'fused_moe/|moe\w*\.py'
    corrupts: true
    switches: [{summary: Let vLLM choose the MoE kernels., remove: [--moe-backend]}]
  - name: a forced block size for Mamba's state
    reaches: 'mamba|kv_cache_(?:utils|coordinator)'
    switches: [{summary: Let vLLM choose that block size., remove: [--mamba-block-size]}]
  - name: a forced block size
    words: '(?i)\bblock.size'
    reaches: 'mamba|kv_cache_(?:utils|coordinator)|block_table'
    # Early releases log the default among the options.
    unused: {--block-size: 16}
    needs_proof: true
    switches: [{summary: Let vLLM choose the block size., remove: [--block-size]}]

  # Multimodal input
  - name: the cache of multimodal inputs
    path: 'multimodal/cache(?:/|\.py)|mm_input_cache\.py|shm_object_storage\.py'
    words: 'mm_hash'
    settings: [--mm-processor-cache-type]
    switches: [{set: {--mm-processor-cache-gb: 0}}, {set: {--disable-mm-preprocessor-cache: true}}]
  - name: the data-parallel encoder
    path: ':run_dp_sharded_\w+$'
    switches: [{remove: [--mm-encoder-tp-mode]}]
  - name: the pruning of video tokens
    path: 'multimodal/(?:evs|video_prune)'
    switches: [{remove: [--video-pruning-rate, --video-pruning-method]}]
  - name: the trial run of the multimodal encoder
    path: 'multimodal/(?:profiling|encoder_budget|processing/dummy_inputs)\.py|:(?:embed_multimodal|get_multimodal_embeddings|get_dummy_mm_inputs)$'
    unused: {phase: serving}
    switches:
      - {summary: 'If you send only text, leave the encoders out.', set: {--language-model-only: true}}
      - {summary: 'If you send only text, allow no other input.', set: {--limit-mm-per-prompt: {image: 0, video: 0}}, versions: '>=0.8.5'}

  # The KV cache and the scheduler
  - name: the KV connector
    path: 'kv_transfer/kv_connector/|^(?:lmcache|nixl\w*|mooncake)/|:_update_from_kv_xfer_finished$'
    words: '(?i)kv.?connector|kv.transfer|connector \w+Connector|lmcache|\bnixl'
    reaches: 'v1/core/'
    unused: {--kv-offloading-size: set}
    switches: [{remove: [--kv-transfer-config]}]
  - name: offloading of the KV cache
    path: 'v1/(?:simple_)?kv_offload/|kv_connector/v1/\w*offload'
    reaches: 'v1/core/'
    switches: [{remove: [--kv-offloading-size, --kv-offloading-backend]}]
  - name: the encoder-cache connector
    path: 'distributed/ec_transfer/ec_connector/'
    switches: [{remove: [--ec-transfer-config]}]
  - name: KV cache events
    path: 'distributed/kv_events\.py'
    needs_proof: true
    switches: [{remove: [--kv-events-config]}]
  - name: the extensible KV cache
    path: 'extensible_(?:kv_cache|tensor)\.py|vmm_driver\.py'
    switches: [{set: {--enable-extensible-kv-cache: false}}]
  - name: prefix caching
    path: 'prefix_caching_block\.py|evictor\w*\.py|:(?:cache_full_blocks|find_longest_cache_hit|get_computed_blocks|_maybe_evict_cached_block|p\w+process_mamba)$'
    words: '(?i)prefix.(?:cach|prefill)'
    reaches: 'block_pool|kv_cache_(?:manager|coordinator)|prefix_prefill|mamba_utils|mamba_hybrid'
    in_use: {uses_prefix_caching: true, --enable-prefix-caching: set}
    unused: {uses_prefix_caching: false}
    corrupts: {--enable-prefix-caching: set, traits: '~gdn|mamba|kda'}
    settings: [--mamba-cache-mode]
    switches: [{set: {--enable-prefix-caching: false}}, {remove: [--enable-prefix-caching]}]
  - name: asynchronous scheduling
    path: 'sched/async_scheduler\.py'
    words: '(?i)async.schedul|num_output_placeholders|prev_sampled_token_ids'
    reaches: 'sched/scheduler\.py|model_runner\.py:(?:_update_states|_?prepare_input\w*|_bookkeeping_sync)|:step_with_batch_queue$'
    in_use: {uses_async_scheduling: true, --async-scheduling: set, traits: '~:step_with_batch_queue'}
    unused: {pipeline_parallel_size: '>1'}
    corrupts: {uses_speculation: true, --async-scheduling: set}
    switches: [{set: {--async-scheduling: false}}, {remove: [--async-scheduling]}]
  - name: multi-step scheduling
    path: 'vllm/worker/multi_step\w*\.py'
    switches: [{remove: [--num-scheduler-steps]}]
  - name: chunked prefill
    path: ':_schedule_chunked_prefill$'
    reaches: 'vllm/(?:core/|worker/model_runner|model_executor/layers/sampler|attention/)'
    in_use: {--enable-chunked-prefill: set}
    unused: {traits: '~vllm/v1/'}
    switches: [{remove: [--enable-chunked-prefill], when: {--enable-chunked-prefill: set}}]
  - name: your scheduler class
    reaches: 'v1/core/|model_runner'
    switches: [{remove: [--scheduler-cls]}]

  # Parallelism
  - name: the balancing of experts
    path: 'distributed/eplb/|eplb_\w+\.py'
    words: '(?i)\beplb'
    reaches: 'fused_moe/'
    needs_proof: true
    switches: [{remove: [--enable-eplb, --eplb-config]}]
  - name: the overlap of two batches
    path: 'ubatch\w*\.py'
    words: '(?i)\bdbo\b|ubatch|microbatch'
    reaches: 'fused_moe/|model_runner'
    needs_proof: true
    switches: [{remove: [--enable-dbo]}]
  - name: elastic expert parallelism
    path: 'distributed/elastic_ep/'
    switches: [{remove: [--enable-elastic-ep]}]
  - name: decode context parallelism
    path: 'attention/ops/dcp|:\w*_dcp\w*$|:cp_lse_\w+$'
    words: '\b(?:DCP|dcp)'
    reaches: 'attention/|v1/core/'
    needs_proof: true
    switches: [{remove: [--decode-context-parallel-size, --dcp-comm-backend], unless: {decode_context_parallel_size: 1}}]
  - name: prefill context parallelism
    path: 'attention/ops/pcp|pcp_manager\.py'
    words: '\b(?:PCP|pcp)'
    reaches: 'attention/'
    needs_proof: true
    switches: [{remove: [--prefill-context-parallel-size], unless: {prefill_context_parallel_size: 1}}]
  - name: expert parallelism
    words: '(?i)expert.parallel|\bep_size|expert_map'
    reaches: 'fused_moe/'
    needs_proof: true
    switches: [{remove: [--enable-expert-parallel, --enable-eplb, --eplb-config, --enable-dbo, --all2all-backend]}]
  - name: pipeline parallelism
    path: 'pp_utils\.py|pp_transport|:i?(?:send|recv)_tensor_dict$'
    words: '(?i)pipeline.parallel|intermediate_?tensors|PPMissingLayer'
    reaches: 'vllm/(?:model_executor/)?models/|sched/scheduler\.py|spec_decode/'
    in_use: {pipeline_parallel_size: '>1'}
    needs_proof: true
    switches:
      - summary: Split the model over the same devices by tensor parallelism alone.
        remove: [--pipeline-parallel-size]
        set: {--tensor-parallel-size: '{device_count}'}
        caveat: The attention heads must divide by that number, and across machines it needs a fast network.
  - name: Ray's compiled graphs
    path: 'ray/(?:dag/|experimental/(?:channel|compiled_dag))'
    words: 'RayChannel'
    switches:
      - {summary: Use the Ray executor that has no compiled graph., set: {VLLM_USE_RAY_V2_EXECUTOR_BACKEND: '1'}}
      - {summary: 'On one machine, do without Ray.', set: {--distributed-executor-backend: mp}, unless: {pipeline_parallel_size: '>1', tensor_parallel_size: '>8'}}
  - name: binding to NUMA nodes
    path: 'utils/numa_utils\.py'
    needs_proof: true
    switches: [{remove: [--numa-bind, --numa-bind-cpus, --numa-bind-nodes]}]

  # Loading and memory
  - name: offloading of weights
    path: 'model_executor/offloader/(?!base)|:maybe_offload_to_cpu$'
    wraps: true
    words: '(?i)cpu.offload|\bUVA\b|is not on GPU'
    reaches: ':process_weights_after_loading$'
    needs_proof: true
    is_needed: true
    switches:
      - {remove: [--cpu-offload-gb, --cpu-offload-params], caveat: The weights must then fit the GPUs.}
      - {remove: [--offload-group-size, --offload-num-in-group, --offload-prefetch-step], caveat: The weights must then fit the GPUs.}
  - name: sleep mode's allocator
    path: 'device_allocator/'
    words: '(?i)cumem_allocator|sleep.mode'
    switches: [{remove: [--enable-sleep-mode]}]
  - name: the selected loader of weights
    path: '^(?:fastsafetensors|instanttensor|tensorizer|runai_model_streamer)/|:(?:fastsafetensors|instanttensor|runai_safetensors)_weights_iterator$'
    unused: {model: '~://'}
    switches: [{summary: Use the default loader., remove: [--load-format, --model-loader-extra-config]}]
  - name: loading from a weight cache or a peer
    path: 'vllm/preload/|model_loader/(?:ipc_weight_cache|model_share)_loader\.py|:build_model_from_processed_weights$'
    unused: {load_format: '~^(?!ipc_cache|model_share)'}
    needs_proof: true
    switches: [{summary: Load the weights from disk., remove: [--load-format, --model-loader-extra-config, --model-share-config]}]
  - name: the pool of Engram tables
    path: 'distributed/engram_pool/'
    switches: [{remove: [--engram-config], caveat: Each engine then holds the whole tables.}]
  - name: the parallel reading of weights
    path: ':multi_thread_\w+_iterator$'
    switches: [{remove: [--model-loader-extra-config]}]
  - name: the model's specialized decode kernels
    path: '/specialized_decode/|/amd/mono/'
    needs_proof: true
    switches: [{remove: [--monokernel]}]
  - name: the Transformers implementation of the model
    path: 'model_executor/models/transformers(?:/|\.py)'
    needs_proof: true
    switches: [{summary: 'Use vLLM''s own implementation, if it has one.', remove: [--model-impl]}]
  - name: Mistral's tokenizer
    words: 'MistralTokenizer'
    needs_proof: true
    switches: [{summary: Let vLLM choose the tokenizer., remove: [--tokenizer-mode]}]
  - name: the fastokens tokenizer
    path: '^fastokens/|fastokens\w*\.py'
    switches: [{set: {VLLM_USE_FASTOKENS: '0'}}]
  - name: tracing
    path: '^opentelemetry/'
    needs_proof: true
    switches: [{remove: [--otlp-traces-endpoint, --collect-detailed-traces]}]
  - name: batch invariance
    path: 'batch_invariant\w*\.py'
    words: '(?i)batch.invarian'
    switches: [{set: {VLLM_BATCH_INVARIANT: '0'}}]

  # CPU, XPU and Ascend
  - name: SGLang's CPU kernels
    words: 'weight_packed_linear|convert_weight_packed|fused_experts_cpu|sgl-kernels/'
    switches: [{set: {VLLM_CPU_SGL_KERNEL: '0'}}]
  - name: ZenDNN's packed weights
    path: '^zentorch/|zentorch\w*\.py'
    switches: [{set: {VLLM_ZENTORCH_WEIGHT_PREPACK: '0'}}]
  - name: the binding of threads to CPUs
    path: 'ompmultiprocessing\.py|:_?get_autobind_cpu_ids$'
    words: 'init_cpu_threads_env|numa_migrate_pages'
    switches: [{set: {VLLM_CPU_OMP_THREADS_BIND: nobind}, versions: '>=0.11.1', caveat: Unbound threads are slower.}]
  - name: XPU graphs
    path: 'torch/xpu/graphs\.py'
    switches: [{set: {VLLM_XPU_ENABLE_XPU_GRAPH: '0'}}, {set: {--enforce-eager: true}}]
  - name: Ascend's graph mode
    path: 'vllm_ascend/compilation/|^torchair/|torch_npu/(?:npu/graphs|dynamo/)'
    wraps: true
    words: '(?i)acl ?graph|torchair'
    unused: {enforce_eager: true}
    switches: [{set: {--enforce-eager: true}}]

  # Compilation and graphs
  - name: the fusion passes
    path: 'compilation/(?:passes/fusion/|(?:\w+_)?fusion\w*\.py)'
    switches:
      - set: {--compilation-config: {pass_config: {fuse_norm_quant: false, fuse_act_quant: false, fuse_attn_quant: false}}}
  - name: the saving of compiled code
    path: 'torch/_inductor/standalone_compile\.py:save$'
    switches: [{set: {VLLM_DISABLE_COMPILE_CACHE: '1'}, caveat: Every start then compiles afresh.}]
  - name: ahead-of-time compilation
    path: 'compilation/caching\.py'
    wraps: true
    switches: [{set: {VLLM_USE_AOT_COMPILE: '0'}}]
  - name: compilation for fixed batch sizes
    path: '(?:inductor_cache|torchinductor_\w+)/\S+:call$'
    wraps: true
    words: 'expected size \d+==\d+, stride'
    in_use: {--compilation-config: '~compile_sizes\W+\[\W?\w'}
    needs_proof: true
    switches: [{summary: Compile for no fixed batch sizes., set: {--compilation-config: {compile_sizes: []}}}]
  - name: full CUDA graphs
    path: ':build_for_cudagraph_capture$'
    words: '(?i)full cuda.?graph|CUDAGraphMode\.FULL'
    unused: {enforce_eager: true, graph_mode: [NONE, PIECEWISE]}
    settings: [--compilation-config]
    switches: [{summary: Capture only piecewise graphs., set: {--compilation-config: {cudagraph_mode: PIECEWISE}}}]
  - name: CUDA graphs
    path: 'compilation/(?:cuda_graph|breakable_cudagraph)\.py|cudagraph_\w+\.py|torch/cuda/graphs\.py'
    wraps: true
    words: '(?i)stream is capturing|during capture|cuda.?graph|StreamCapture'
    reaches: '^capturing-graphs$'
    in_use: {phase: capturing-graphs}
    unused: {enforce_eager: true, graph_mode: NONE, platform: [cpu, tpu, neuron, hpu]}
    settings: [--enforce-eager, --max-cudagraph-capture-size, --cudagraph-capture-sizes]
    switches:
      - {set: {--compilation-config: {cudagraph_mode: NONE}}, caveat: Generation is slower.}
      - {set: {--enforce-eager: true}}
  - name: torch.compile
    path: 'torch/_(?:inductor/(?!output_code|utils|runtime/triton_heur)|dynamo/(?:convert_frame|symbolic_convert|output_graph|exc))|vllm/compilation/(?:backends|compiler_interface|\w*piecewise_backend)\.py'
    wraps: true
    words: 'torch\._(?:dynamo|inductor)|BackendCompilerFailed|InductorError|\bDynamo\b'
    # These devices can run nothing but compiled code.
    unused: {enforce_eager: true, platform: [tpu, neuron]}
    settings: [--compilation-config, --optimization-level, -O]
    switches:
      - set: {--enforce-eager: true}
        when: {vllm_version: '<0.17'}
        caveat: Generation is then slower. Also drop any `level` or `mode` that you give the compilation config, which outranks this.
      - {set: {--enforce-eager: true}}

  # The two newer generations of vLLM's core, while the older could still be chosen
  - name: the V2 model runner
    path: 'v1/worker/gpu/'
    wraps: true
    unused: {platform: cpu}
    last_resort: true
    settings: [runner_generation]
    switches: [{summary: Use the earlier model runner., set: {VLLM_USE_V2_MODEL_RUNNER: '0'}}]
  - name: the V1 engine
    words: '\bV1\b'
    in_use: {traits: '~vllm/v1/', engine_generation: V1}
    settings: [engine_generation]
    switches: [{summary: Use the V0 engine., set: {VLLM_USE_V1: '0'}, versions: '<0.10.0'}]
