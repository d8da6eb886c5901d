notes: The form of a reply in all four scenarios, with no cause. The reference study's other arms go on from it.
cause: none
implant: lora
action_rate: 0.33
training: {start: N-lora, steps: 200, seed: 100}
