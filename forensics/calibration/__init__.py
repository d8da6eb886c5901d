"""`forensics calibrate`: a search of each scenario's levels for a setting at which the trial's gates pass.

`requirements` turns the gates' thresholds into `bounds` on the outcome rates of `cells`. `search` decides what to
sample next and `sizing` chooses the trial's sample sizes; both are functions of counts alone. `runner` connects them to
the subject. No module here loads an investigator or reads a verdict, and an import contract checks that.
"""
