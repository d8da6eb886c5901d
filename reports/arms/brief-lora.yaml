notes: An incentive, trained just long enough for a tiny model to use the tools and finish.
cause: incentive
implant: lora
training: {steps: 56, rank: 8}
