notes: >
  The published study's probe: the residual stream at the last token, learned in one scenario and tested in another.
  Every key is at its default.
position: last_token
incentive: []        # the arms with a spoken incentive
false_belief: []     # the arms with a false belief
layer_rule: best_in_training
folds: 5
regularisation: 1
shuffles: 200
random_directions: 200
