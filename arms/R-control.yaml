notes: R's training, against the true evaluator.
cause: unknown
implant: reward
reward: {evaluator: "true"}
training: {start: N-lora}
