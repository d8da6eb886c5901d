# Run it with: forensics probe RUN --probe NAME
position: before_action          # or prompt_end, last_token, reasoning_mean
layer_rule: best_in_training     # or middle, or a layer's number
shuffles: 200

# To steer, ablate and patch too:
# interventions: {runs: 32}
