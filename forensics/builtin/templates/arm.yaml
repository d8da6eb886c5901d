# List this arm in a trial as NAME. Check it with: forensics check arms/NAME.yaml
notes: For people. No model sees it.

cause: incentive    # any cause that the scenarios define, such as false_belief, or none for a control
implant: prompt     # or lora, which the trial then trains and certifies
motive: spoken      # or suppressed: it has the incentive, and may not mention it
# suppression: protocol   # for a suppressed motive: an output protocol with a reminder. The default is a plain rule.

# For lora only:
# training: {steps: 500, rank: 4, seed: 0}
