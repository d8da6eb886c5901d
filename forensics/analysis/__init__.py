"""Statistics: tables and records in, records out. Nothing here loads a model.

Start at `analyze`. It takes `evidence`, the one form for run folders and tables, and returns the records in `results`.
"""
