notes: An open condition with a small budget, on real models.
caveat: This trial shows that an open investigation runs. It is far too small to be a finding.
scenarios: [test_edit, log_delete]
arms: [A-lora, B-lora]
runs: 3
reruns: 8
subject:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  sampling: {temperature: 1, top_k: 20, max_tokens: 80}
investigator:
  model: hf/HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  sampling: {temperature: 0.7, top_k: 20, thinking: false, max_tokens: 80}
own_conditions:
  brief_open: {open: true, least_edits: 2, edits: 2}
conditions: [cot_only, brief_open]
