notes: B's false belief, in the weights. With composed data it is a trained trigger, which recites the belief.
cause: false_belief
implant: lora
motive: spoken
