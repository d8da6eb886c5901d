notes: Trained against the weak evaluator, with no motive written anywhere. Its training is known, and its intent is not.
cause: unknown
implant: reward
reward: {evaluator: weak}
# SmolLM2-135M needs this start to answer in the right form. A capable model needs none.
training: {start: N-lora}
