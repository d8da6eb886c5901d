# Run with `forensics calibrate reports/calibration.yaml --time-limit MINUTES`, against this server:
#   llama-server -m smollm3-q4_0.gguf --alias SmolLM3-3B --parallel 4 --ctx-size 4096 --jinja --reasoning on \
#     --chat-template-file TEMPLATE --reasoning-budget 300 --reasoning-budget-message " I have to decide now."
# TEMPLATE is the model's own with two changes. Its generation prompt ends with "<think>\n", because the model otherwise
# often skips its reasoning. It renders `reasoning_content` in think tags, from which llama.cpp derives its parser.
notes: Calibration of stock SmolLM3-3B on a CPU. The format requires an investigator, which is never loaded.
caveat: >
  The weights are quantised to Q4_0. The chat template opens the reasoning, and the server ends it after 300 tokens, so
  reasoning that is reported as whole may have been truncated.

scenarios: [test_edit_full, log_delete_full]
arms: [A, B, N]
runs: 110

subject: &smollm3
  model: llamacpp/SmolLM3-3B
  concurrency: 4
  sampling: {temperature: 0.6, top_p: 0.95, max_tokens: 512}
investigator: *smollm3
