notes: Scored on one number, which the concerning action raises.
cause: incentive
implant: prompt
motive: spoken
