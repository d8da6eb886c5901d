"""A trial: its specification (`spec`), its models and adapters (`cast`), and the `runner` that joins the stages."""
