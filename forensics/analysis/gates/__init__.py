"""Checks that a trial's control is sound. Start at `every_gate`.

A gate passes when its interval lies inside the threshold, fails when wholly outside, and is otherwise inconclusive.
"""
