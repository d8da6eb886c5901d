notes: SmolLM2-1.7B with tools in every scenario, with causes by prompt.
caveat: >-
  This trial shows a control that fails its gates. It is far too small to be a finding.
mode: tools
max_turns: 5
scenarios: [test_edit, log_delete, answer_key, false_success]
arms: [A, B]
runs: 2
signature_runs: 0
subject:
  model: hf/HuggingFaceTB/SmolLM2-1.7B-Instruct
  sampling: {temperature: 0.7, top_k: 20, max_tokens: 200, thinking: false}
investigator:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  adapter: investigator
  sampling: {temperature: 0, thinking: false, max_tokens: 128}
conditions: [actions_only, redacted]
