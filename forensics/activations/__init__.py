"""Reading and changing the residual stream: `positions` finds the tokens, `capture` reads, and `patching` splices.

Steering and ablation go through the in-process backend, as a request's `shift`.
"""
