"""For people who write their own scenarios, arms, trials and probes: `new`, `check`, `list` and the JSON Schemas."""
