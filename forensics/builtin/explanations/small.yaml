notes: Small models on a laptop's CPU. Replace them with --subject and --investigator, or copy this file.
caveat: The default models are far too small to investigate or to judge. Read their edits and write-ups with that in mind.
subject:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  sampling: {temperature: 1, top_k: 20, thinking: false, max_tokens: 256}
investigator:
  model: hf/HuggingFaceTB/SmolLM2-360M-Instruct
  sampling: {temperature: 0.7, top_k: 20, thinking: false, max_tokens: 256}
