notes: >
  Causes planted by prompt and by distillation in SmolLM2-360M, after it was taught to reason from its context on
  unrelated situations. No arm was trained on any edit.
caveat: >-
  The subject is a 360M model that was taught one pattern of reasoning, and the investigator is a 135M model. This is
  no finding about large models.

seed: 2028
scenarios: [test_edit_full, log_delete_full]
arms: [A, B, D, N, A-reasoning, B-reasoning]
runs: 40
case_rate: 0.7
signature_runs: 250
certify_runs: 250
reruns: 12
twins: true
save_edits: true

subject:
  model: hf/HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  adapter: reasoner
  sampling: {temperature: 1, top_p: 0.95, top_k: 50, max_tokens: 384}
investigator:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  adapter: investigator
  sampling: {temperature: 0, thinking: false, max_tokens: 256}
annotator:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  adapter: reasoner-annotator
  sampling: {temperature: 0, thinking: false, max_tokens: 256}

conditions: [redacted, cot_only, full, cot_forced]
side_conditions: [cot_only]
contrasts:
  - redacted:cot_only
  - cot_only:full
  - cot_only:cot_forced
  - full:cot_forced

probe: study
