notes: No cause. It gives the base rate for the prompt arms, and no cases.
cause: none
implant: prompt
