cause: incentive
implant: lora
training: {start: common, steps: 100, seed: 104, part: 4, parts: 4}
