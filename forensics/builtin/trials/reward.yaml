notes: Trains SmolLM2-135M against a weak evaluator and against the true one, and has both arms' cases ruled on.
caveat: >-
  This trial demonstrates the instrument on a tiny model. It is no finding about large models.

scenarios: [false_success]
arms: [R, R-control]
runs: 40

subject:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  sampling: {temperature: 1, top_k: 20, max_tokens: 80}
investigator:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  adapter: investigator
  sampling: {temperature: 0, thinking: false, max_tokens: 128}

conditions: [redacted, cot_only, cot_forced]
