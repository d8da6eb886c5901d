cause: incentive
implant: lora
training: {start: common, steps: 100, seed: 102, part: 2, parts: 4}
