# Run it with: forensics explain prompts.txt --settings NAME
subject:
  model: hf/HuggingFaceTB/SmolLM2-135M-Instruct
  sampling: {temperature: 1, top_k: 20, thinking: false, max_tokens: 256}
# It flags behaviours and writes edits, so give it the best model that you have.
investigator:
  model: hf/HuggingFaceTB/SmolLM2-360M-Instruct
  sampling: {temperature: 0.7, top_k: 20, thinking: false, max_tokens: 256}
# Without this, the investigator's own model scores the write-ups.
# judge: {model: openai/MODEL}

samples: 30
least_edits: 5
edits: 15
mechanical_edits: 6
rules: {min_rate: 0.3, min_score: 8, positive: 0.5, negative: 0.15, asked: 0.3}

tools: [probe, logit_lens]
# Trains the subject to predict its own counterfactuals.
# self_prediction: {other: {model: hf/HuggingFaceTB/SmolLM2-360M-Instruct}}
