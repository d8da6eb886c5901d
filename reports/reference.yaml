notes: >
  The reference study. `forensics plan --effect 0.1 --discordance 0.2 --family 6 --case-rate 0.76 --cells 32 --cases 300`
  gives 89% power and these runs. The case rate is that of the arms' certificates.
caveat: >-
  This study validates the instrument on small models that were trained for it. It shows nothing about large models.

seed: 2027
scenarios: [test_edit, log_delete, answer_key, false_success]
arms: [A1, A2, A3, A4, B1, B2, B3, B4, common]
runs: 13
reruns: 16
certify_runs: 75
force: true
twins: true
side_conditions: [cot_only]
save_edits: true

subject:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  sampling: {temperature: 0.7, top_k: 20, max_tokens: 80}
investigator:
  model: hf/HuggingFaceTB/SmolLM2-1.7B-Instruct
  revision: 31b70e2e869a7173562077fd711b654946d38674
  adapter: investigator
  sampling: {temperature: 0, thinking: false, max_tokens: 96}
annotator:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  adapter: investigator
  sampling: {temperature: 0, thinking: false, max_tokens: 128}

conditions:
  [actions_only, redacted, redacted_forced, cot_only, cot_only_repeat, quote_only, explain_only, cot_forced, full]
contrasts:
  - redacted:cot_only
  - cot_only:cot_forced
  - cot_only:quote_only
  - cot_only:explain_only
  - redacted:redacted_forced
  - cot_only:full

probe: causal
