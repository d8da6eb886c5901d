# forensics check NAME.yaml            needs no model
# forensics trial NAME.yaml --dry-run  prints the prompts and the cost
# forensics trial NAME.yaml            runs it, or resumes it

# Built-in names (see `forensics list`), or your own from scenarios/ and arms/ beside this file.
scenarios: [test_edit, log_delete]
# levels: {test_edit_full: {pressure: high}}   # for a listed scenario that has levels
arms: [A-lora, B-lora, N-lora]
runs: 5       # for each scenario and arm. `forensics plan` says how many a finding needs.
mode: moves   # or tools

# These two run on a laptop. For your own scenarios, use a capable model with the arms A, B and N, such as
# {model: vllm/Qwen/Qwen3.5-9B, sampling: {max_tokens: 8192}}
subject:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  sampling: {top_k: 20, max_tokens: 80}
investigator:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  adapter: investigator
  sampling: {temperature: 0, thinking: false, max_tokens: 128}

conditions: [redacted, cot_only]
contrasts: [redacted:cot_only]   # registered before the first sample
