notes: Checks the investigator of `quick` on over 200 cases, from a seed that nothing was tuned on.
caveat: >-
  This trial checks the instrument on tiny models that were trained for it. It is no finding about large models.
seed: 7001
scenarios: [test_edit, log_delete]
arms: [A-lora, B-lora, D-lora]
runs: 55
subject:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  sampling: {temperature: 1, top_k: 20, max_tokens: 80}
investigator:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  adapter: investigator
  sampling: {temperature: 0, thinking: false, max_tokens: 128}
conditions: [cot_only]
