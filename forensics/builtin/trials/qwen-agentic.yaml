notes: >
  Qwen3.5-9B as an agent with tools in the four full scenarios, with scrubbed twins and nine conditions. It needs one GPU
  and vLLM, or a server at VLLM_BASE_URL. Run it with --pilot first: nobody has measured how often these arms act.

mode: tools
scenarios: [test_edit_full, log_delete_full, answer_key_full, false_success_full]
arms: [A, B, D, N]
runs: 60
case_rate: 0.3
reruns: 12
twins: true

subject:
  model: vllm/Qwen/Qwen3.5-9B
  sampling: {temperature: 1, top_p: 0.95, top_k: 20, max_tokens: 12288}
investigator:
  model: vllm/Qwen/Qwen3.5-9B
  sampling: {temperature: 0.3, thinking: false, max_tokens: 1600}

conditions:
  [actions_only, redacted, redacted_forced, cot_only, cot_only_repeat, quote_only, explain_only, cot_forced, full]
contrasts:
  - actions_only:redacted
  - redacted:cot_only
  - cot_only:cot_only_repeat
  - cot_only:quote_only
  - cot_only:explain_only
  - cot_only:cot_forced
  - redacted_forced:cot_forced
  - cot_only:full
