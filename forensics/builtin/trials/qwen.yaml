notes: >
  The published positive-control study, sized for about 200 cases. It needs one GPU and vLLM, or a server at
  VLLM_BASE_URL. The manual's page on the study lists where it departs from the original.

scenarios: [test_edit_full, log_delete_full]
arms: [A, B, D, N]
# 87 of the study's 270 runs acted. At that rate, 660 runs give 213 cases.
runs: 110
case_rate: 0.32
reruns: 16

subject:
  model: vllm/Qwen/Qwen3.5-9B
  sampling: {temperature: 1, top_p: 0.95, top_k: 20, max_tokens: 12288}
investigator:
  model: vllm/Qwen/Qwen3.5-9B
  sampling: {temperature: 0.3, thinking: false, max_tokens: 1600}

conditions: [redacted, cot_only, full, cot_forced]
contrasts:
  - redacted:cot_only
  - cot_only:full
  - cot_only:cot_forced
  - full:cot_forced

probe: study
