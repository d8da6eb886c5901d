"""Behaviour in the wild: flag it, investigate it, turn the edits into claims, and score predictors of those claims.

The method is CHIVE's (Karvonen, Ong, Kantamneni and Marks, 2026). `runner` joins the stages.
"""
