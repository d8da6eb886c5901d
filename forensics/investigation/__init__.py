"""Blinding, the conditions, and the investigator. Nothing here can import an arm or a truth."""
