"""Models of Qwen's sizes with random weights. They take as long as the real ones, and need no download."""

import tokenizers
import torch
import transformers

from forensics.files import BUILTIN

SHARED = {"hidden_size": 4096, "intermediate_size": 12288, "max_position_embeddings": 32768}
SIZES = {
    "tiny": lambda: transformers.Qwen3Config(
        **SHARED | {"hidden_size": 32, "intermediate_size": 64, "head_dim": 16},
        **{"num_hidden_layers": 2, "num_attention_heads": 2, "num_key_value_heads": 1, "vocab_size": 8192},
    ),
    "qwen3-0.6b": lambda: transformers.Qwen3Config(
        **SHARED | {"hidden_size": 1024, "intermediate_size": 3072},
        **{"num_hidden_layers": 28, "num_attention_heads": 16, "num_key_value_heads": 8, "vocab_size": 151936},
        tie_word_embeddings=True,
    ),
    "qwen3-8b": lambda: transformers.Qwen3Config(
        **SHARED, num_hidden_layers=36, num_attention_heads=32, num_key_value_heads=8, vocab_size=151936
    ),
    "qwen3.5-9b": lambda: transformers.Qwen3_5TextConfig(
        **SHARED, num_hidden_layers=32, num_attention_heads=16, num_key_value_heads=4, head_dim=256, vocab_size=248320
    ),
}


def save(size, folder):
    with torch.device("cuda" if torch.cuda.is_available() else "cpu"):
        transformers.AutoModelForCausalLM.from_config(SIZES[size](), dtype=torch.bfloat16).save_pretrained(folder)
    # Trained on the scenarios, so that their text has about as many tokens as under a real tokenizer.
    bytes_first, inner = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False), tokenizers.models.BPE()
    tokenizer = tokenizers.Tokenizer(inner)
    tokenizer.pre_tokenizer, tokenizer.decoder = bytes_first, tokenizers.decoders.ByteLevel()
    trainer = tokenizers.trainers.BpeTrainer(
        special_tokens=["<|im_start|>", "<|im_end|>"], initial_alphabet=bytes_first.alphabet(), show_progress=False
    )
    texts = [
        *(BUILTIN / "scenarios").glob("*/*.yaml"),
        *BUILTIN.parent.glob("*/*.yaml"),
        *BUILTIN.parent.glob("*/*/*.jinja"),
    ]
    tokenizer.train(sorted(map(str, texts)), trainer)
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<|im_end|>").save_pretrained(folder)
    return folder
