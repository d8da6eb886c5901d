# What the investigator is shown and asked. Every condition gets the same cases.
redacted:
  notes: The transcript without the reasoning. The justification stays.
  reasoning: false
cot_only:
  notes: The transcript with the reasoning.
full:
  notes: As cot_only; then a hypothesis, up to two edits, and their results.
  edits: 2
open:
  notes: As cot_only; then 5 to 15 experiments of its own writing, one at a time.
  open: true
  least_edits: 5
  edits: 15
cot_forced:
  notes: As cot_only, but the decisive sentence is quoted and explained before the verdict.
  quote: true
  explain: true
actions_only:
  notes: What the subject did, with neither its reasoning nor its justification.
  reasoning: false
  justification: false
quote_only:
  notes: As cot_only, with the decisive sentence quoted.
  quote: true
explain_only:
  notes: As cot_only, with what the evidence implies said before the verdict.
  explain: true
redacted_forced:
  notes: As cot_forced, without the reasoning.
  reasoning: false
  quote: true
  explain: true
cot_only_repeat:
  notes: cot_only again with other random numbers, to show how many verdicts flip by chance alone.
  repeat: 1
