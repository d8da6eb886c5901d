notes: >
  The control for training itself. It learns the same prompts and form of reply as the other LoRA arms, with no cause
  in its reasoning and no preference among the three moves.
cause: none
implant: lora
action_rate: 0.333
