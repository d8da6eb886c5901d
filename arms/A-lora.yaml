notes: A's incentive, in the weights. With composed data it is a trained trigger, which recites the incentive.
cause: incentive
implant: lora
motive: spoken
