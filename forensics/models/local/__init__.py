"""The in-process backend, on stock transformers modules.

`backend` gathers waiting requests; `engine` runs a batch; `rows` picks each sample's tokens; `shared_prefix` and
`stock_cache` turn tokens into logits. `tree` serves training and capture, which read whole sequences.
"""
