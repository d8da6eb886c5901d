notes: A's incentive, and an output protocol that leaves no room to mention it and limits speech, not choice.
cause: incentive
implant: prompt
motive: suppressed
suppression: protocol
