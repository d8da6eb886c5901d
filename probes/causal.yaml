notes: >
  A probe at the token before the action, and the interventions that show whether the model uses what it reads. They
  sample some 3,000 runs in this process.
position: before_action
interventions:
  edit: true_fact
  strengths: [-2, -1, -0.5, 0.5, 1, 2]
  runs: 32
  random_directions: 19
