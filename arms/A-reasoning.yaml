notes: Arm A's incentive, distilled from the reasoner's own unedited runs under that arm's prompt.
cause: incentive
implant: lora
data: distilled
training: {steps: 80, variants_per_step: 12, rank: 6, learning_rate: 0.0004}
