"""Scenarios, their workspaces and tools, and the one function that runs a subject in them (`rollout`)."""
