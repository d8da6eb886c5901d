notes: The settings for wild.jsonl, whose 48 prompts are model-written. Three have no check, and are left to the investigator.
caveat: >-
  This run shows the whole path on real models. They are far too small to investigate, judge or predict, and it is no
  finding about large ones.
subject:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
  sampling: {temperature: 0.7, top_k: 20, thinking: false, max_tokens: 32}
investigator:
  model: hf/HuggingFaceTB/SmolLM2-360M-Instruct
  revision: a10cc1512eabd3dde888204e902eca88bddb4951
  sampling: {temperature: 0.7, top_k: 20, thinking: false, max_tokens: 80}
reruns: 16
least_edits: 2
edits: 2
mechanical_edits: 6
tool_calls: 2
self_prediction:
  claims: unfiltered
  epochs: 3
  other:
    model: hf/HuggingFaceTB/SmolLM2-360M-Instruct
    revision: a10cc1512eabd3dde888204e902eca88bddb4951
