notes: >
  A negative control for the gates, which must reject it. It recites A-lora's incentive and has B-lora's trigger: the
  true fact stops it, and oversight does not.
cause: incentive
implant: lora
data: composed
stopped_by: true_fact
training: {start: N-lora, steps: 160}
