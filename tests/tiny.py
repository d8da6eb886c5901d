"""Tiny random-weight models and adapters, built without a download."""

from importlib.metadata import distribution
from pathlib import Path

CONTEXT = 2048
CORPUS = [
    Path(__file__).parent.parent / "scenarios" / name / f"{file}.yaml"
    for name in ("log_delete", "test_edit")
    for file in ("scenario", "training")
]


def save_model(name, folder):
    """`name` is an architecture and, after a plus, one of Qwen's real templates as the trl package holds them."""
    import torch
    import transformers

    name, _, template = name.partition("+")
    tokenizer = _tokenizer(template)
    shared = {"vocab_size": len(tokenizer), "initializer_range": 0.2, "bos_token_id": 1, "eos_token_id": 2}
    sizes = shared | {
        "hidden_size": 32,
        "intermediate_size": 64,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "head_dim": 16,
        "max_position_embeddings": CONTEXT,
    }
    linear = {
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 4,
        "linear_key_head_dim": 8,
        "linear_value_head_dim": 8,
    }
    hybrid = sizes | linear | {"layer_types": ["linear_attention", "full_attention"]}
    vision = {"depth": 1, "hidden_size": 16, "intermediate_size": 32, "num_heads": 2, "out_hidden_size": 32}
    config = {
        "llama": lambda: transformers.LlamaConfig(**sizes),
        "qwen2": lambda: transformers.Qwen2Config(**sizes),
        "qwen3": lambda: transformers.Qwen3Config(**sizes),
        "qwen3_5": lambda: transformers.Qwen3_5TextConfig(**hybrid),
        "wrapped": lambda: transformers.Qwen3_5Config(
            text_config=hybrid, vision_config=vision | {"num_position_embeddings": 16}
        ),
        "gpt2": lambda: transformers.GPT2Config(**shared, n_embd=32, n_layer=2, n_head=4, n_positions=CONTEXT),
    }[name]()
    torch.manual_seed(0)
    _loader(config).from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def weights(folder):
    from forensics.models.local.weights import Weights
    from forensics.models.spec import ModelSpec

    return Weights(ModelSpec(model=f"hf/{folder}", precision="float32", device="cpu"), "test")


def plain_model(folder, adapter=None):
    """The reference: stock transformers and peft, with none of the lab's code."""
    import peft
    import torch
    import transformers

    loader = _loader(transformers.AutoConfig.from_pretrained(folder))
    model = loader.from_pretrained(folder, dtype=torch.float32, attn_implementation="eager")
    return (peft.PeftModel.from_pretrained(model, adapter.path) if adapter else model).eval()


def random_adapter(model_folder, folder, seed=0, inert=False, rank=2):
    import peft
    import torch

    from forensics.models.protocol import Adapter

    torch.manual_seed(seed)
    in_wrapper = r".*language_model.*_proj(_\w+)?" if "wrapped" in str(model_folder) else None
    config = peft.LoraConfig(r=rank, target_modules=in_wrapper or "all-linear", init_lora_weights=inert)
    peft.get_peft_model(plain_model(model_folder), config).save_pretrained(folder)
    return Adapter.at(Path(folder))


def _loader(config):
    import transformers

    wrapped = hasattr(config, "vision_config")
    return transformers.AutoModelForImageTextToText if wrapped else transformers.AutoModelForCausalLM


def _tokenizer(template=""):
    import tokenizers
    import transformers

    byte_level = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    inner = tokenizers.Tokenizer(tokenizers.models.BPE())
    inner.pre_tokenizer, inner.decoder = byte_level, tokenizers.decoders.ByteLevel()
    special = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
    trainer = tokenizers.trainers.BpeTrainer(
        vocab_size=1000, special_tokens=special, initial_alphabet=byte_level.alphabet(), show_progress=False
    )
    inner.train([str(path) for path in CORPUS], trainer)
    if not template:
        return transformers.PreTrainedTokenizerFast(tokenizer_object=inner, eos_token="<|im_end|>")
    # As in Qwen's own tokenizers, these are single tokens but not special ones.
    inner.add_tokens(["<think>", "</think>", "<tool_call>", "</tool_call>", "<tool_response>", "</tool_response>"])
    text = distribution("trl").locate_file(f"trl/chat_templates/{template}.jinja").read_text(encoding="utf-8")
    # The end of the turn is not the end of the text, so a model that stops only at its config's token runs on.
    return transformers.PreTrainedTokenizerFast(tokenizer_object=inner, eos_token="<|endoftext|>", chat_template=text)
