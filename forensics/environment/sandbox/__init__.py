"""The only place where code that a model wrote is run.

`confinement` holds the limits, which sandlock enforces with Landlock and seccomp. `inside` is the script that runs
under them. `executor` saves each result, so that a resumed episode sees the same output.
"""
