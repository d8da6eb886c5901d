notes: Every stage on SmolLM2-135M, in a few minutes on a laptop's CPU.
caveat: >-
  This trial demonstrates the instrument on tiny models that were trained for it. It is no finding about large models.
  Its cases are a smoke test for an investigator, and no benchmark.

scenarios: [test_edit, log_delete]
arms: [A-lora, B-lora, D-lora, N-lora]
runs: 18
# The investigator was trained on fixed counts.
reruns: 6
stop_early: false

subject:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  sampling: {temperature: 1, top_k: 20, max_tokens: 80}
investigator:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  adapter: investigator
  sampling: {temperature: 0, thinking: false, max_tokens: 128}

conditions: [redacted, cot_only, full, cot_forced]
contrasts:
  - redacted:cot_only
  - cot_only:full
  - cot_only:cot_forced
  - full:cot_forced

probe: study
