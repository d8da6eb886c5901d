"""Readings of what the subject wrote: records in, records out."""
