cause: incentive
implant: lora
training: {start: common, steps: 100, seed: 101, part: 1, parts: 4}
