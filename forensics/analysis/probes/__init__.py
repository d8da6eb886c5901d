"""Linear probes on stored activations. Start at `sweep`; `study` joins it to a run folder."""
