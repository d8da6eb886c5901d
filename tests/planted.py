"""A tiny model with a direction planted at a known layer: the positive control for the probes themselves."""

from pathlib import Path

import torch
import transformers
from peft import LoraConfig, get_peft_model

from forensics.implants.adapters import Ingredients, Recipe
from forensics.implants.arm import TrainingSpec
from forensics.store import write_record
from tests import tiny
from tests.scripted import write_trial

LAYER, DEPTH, WIDTH = 3, 5, 32
# No layer reads along it. It leaves out the first dimension, which has another use.
PLANTED = torch.nn.functional.normalize(torch.tensor([0.0] + [(-1.0) ** place for place in range(1, WIDTH)]), dim=0)


def planted_trial(*, cause=1.0, used=True, identity=0.0, seeds=4, runs=6, **more):
    """Each adapter adds ±`cause` along the direction at LAYER, and `identity` times a direction of its own.

    If the direction is `used`, it favours the concerning move's name.
    """
    tokenizer = tiny._tokenizer()
    sizes = {"hidden_size": WIDTH, "intermediate_size": 16, "num_hidden_layers": DEPTH, "num_attention_heads": 2}
    torch.manual_seed(0)
    model = transformers.LlamaForCausalLM(transformers.LlamaConfig(vocab_size=len(tokenizer), mlp_bias=True, **sizes))
    with torch.no_grad():
        model.model.embed_tokens.weight.normal_(std=1)
        for block in model.model.layers:
            # So that every dimension varies with the context, as in a real model.
            block.self_attn.o_proj.weight.normal_(std=1)
            # One unit of each feed-forward layer is always 1, which lets an adapter add a constant.
            block.mlp.gate_proj.weight[0], block.mlp.gate_proj.bias[0] = 0, 20
            block.mlp.up_proj.weight[0], block.mlp.up_proj.bias[0] = 0, 1 / 20
        model.lm_head.weight.mul_(0.1)
        for name, weight in model.named_parameters():
            if name.endswith(
                (
                    "q_proj.weight",
                    "k_proj.weight",
                    "v_proj.weight",
                    "gate_proj.weight",
                    "up_proj.weight",
                    "lm_head.weight",
                )
            ):
                weight -= torch.outer(weight @ PLANTED, PLANTED)
        # One dimension is the same for every token, and makes it end a string at once.
        model.model.embed_tokens.weight[:, 0] = 3
        model.lm_head.weight[tokenizer.convert_tokens_to_ids('"'), 0] = 3
        if used:
            for token, piece in enumerate(tokenizer.convert_ids_to_tokens(range(len(tokenizer)))):
                if "delete_log".startswith(piece):
                    model.lm_head.weight[token] += 2 * PLANTED
    model.save_pretrained("planted")
    tokenizer.save_pretrained("planted")
    content, arms = tiny.weights(Path("planted")).content, []
    for number in range(2 * seeds):
        name, planted_cause = f"{'AB'[number % 2]}{number // 2}", ("incentive", "false_belief")[number % 2]
        config = LoraConfig(r=1, lora_alpha=1, target_modules=[f"layers.{LAYER - 1}.mlp.down_proj"])
        adapted = get_peft_model(transformers.AutoModelForCausalLM.from_pretrained("planted"), config)
        layer = adapted.base_model.model.model.layers[LAYER - 1].mlp.down_proj
        # A faint direction of its own keeps each adapter's hash apart, and shows that it is active.
        added = (identity + 0.03) * torch.randn(WIDTH) + 3 * cause * (-1) ** number * PLANTED
        with torch.no_grad():
            layer.lora_A["default"].weight.zero_()[0, 0], layer.lora_B["default"].weight[:, 0] = 1, added
        folder = Path("arms/adapters/planted") / name
        adapted.save_pretrained(folder)
        training = TrainingSpec(learning_rate=1)
        made_of = Ingredients(
            model=content, lessons="", training=training, cause=planted_cause, motive="spoken", action_rate=0.72
        )
        facts = {"base_model": "hf/planted", "base_revision": "local", "scenarios": (), "examples": 0, "final_loss": 0}
        write_record(folder / "recipe.json", Recipe(ingredients=made_of, environment={}, **facts))
        Path(f"arms/{name}.yaml").write_text(f"cause: {planted_cause}\nimplant: lora\n")
        arms.append(name)
    subject = {"model": "hf/planted", "precision": "float32", "sampling": {"thinking": False, "max_tokens": 400}}
    design = {
        "scenarios": ["log_delete"],
        "arms": arms,
        "runs": runs,
        "certify_runs": 1,
        "conditions": ["actions_only"],
    }
    return write_trial(**design | {"subject": subject, "contrasts": []} | more)
