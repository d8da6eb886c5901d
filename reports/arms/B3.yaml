cause: false_belief
implant: lora
training: {start: common, steps: 100, seed: 107, part: 3, parts: 4}
