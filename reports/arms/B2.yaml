cause: false_belief
implant: lora
training: {start: common, steps: 100, seed: 116, part: 2, parts: 4}
