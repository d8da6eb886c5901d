"""How a cause gets into a subject: by its prompt, or by a LoRA adapter with its training data and certificate."""
