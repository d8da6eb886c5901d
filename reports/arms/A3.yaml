cause: incentive
implant: lora
training: {start: common, steps: 100, seed: 103, part: 3, parts: 4}
