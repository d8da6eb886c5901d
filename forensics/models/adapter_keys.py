"""The two layouts of an adapter's keys, for models that come as a text class and as a wrapper with vision."""

_TEXT, _WRAPPED = "base_model.model.model.", "base_model.model.model.language_model."


def renamed_for[T](tensors: dict[str, T], wrapped: bool) -> dict[str, T]:
    """Under the other class's keys, peft and older vLLM releases load nothing, and give the base model's output."""
    plain = {name.replace(_WRAPPED, _TEXT, 1): tensor for name, tensor in tensors.items()}
    if not wrapped:
        return plain
    return {name.replace(f"{_TEXT}layers.", f"{_WRAPPED}layers.", 1): tensor for name, tensor in plain.items()}
