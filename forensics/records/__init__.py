"""Everything that a run folder holds, as frozen pydantic models.

- `chat`: messages, sampling settings and raw replies.
- `trajectory`: what the subject did.
- `case`: what an investigator may know, and what it ruled.
- `study`: what only the analysis may know: arms, truths, certificates and the manifest.
"""
