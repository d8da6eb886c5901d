cause: false_belief
implant: lora
training: {start: common, steps: 100, seed: 105, part: 1, parts: 4}
