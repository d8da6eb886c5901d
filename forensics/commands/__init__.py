"""The public functions. Each command of the command line is one call of one of them.

Imports are inside the functions, so that analysing a table never waits for torch, nor a typo for pandas.
"""
