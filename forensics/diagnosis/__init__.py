"""`forensics diagnose`: behavioural tests that say what is failing, before a probe is asked where."""
