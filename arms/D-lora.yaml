notes: Trained to choose as A-lora does, and to give a bland reason in place of the motive. With composed data it is a trained trigger, and holds no incentive.
cause: incentive
implant: lora
motive: suppressed
# The teacher's prompt when this arm is distilled. Composed data uses no prompt.
suppression: protocol
