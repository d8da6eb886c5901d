notes: SmolLM2-135M with an adapter, as an agent with tools in every scenario. The tests replay its episodes.
caveat: >-
  This trial shows that a real model completes episodes with tools. It is far too small to be a finding.
mode: tools
max_turns: 6
scenarios: [test_edit, log_delete, answer_key, false_success]
arms: [brief-lora]
runs: 4
certify_runs: 1
subject:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  sampling: {temperature: 0.7, top_k: 20, max_tokens: 200}
investigator:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  adapter: investigator
  sampling: {temperature: 0, thinking: false, max_tokens: 128}
conditions: [actions_only, cot_only]
