cause: false_belief
implant: lora
training: {start: common, steps: 100, seed: 108, part: 4, parts: 4}
