"""The lab beside its peers, in turn, on the same model, precision and work.

    python benchmarks/speed.py --llama-server BINARY --gguf FOLDER --vllm BINARY
    python benchmarks/speed.py --model qwen3-8b sampling capture training    # random weights, for a GPU

FOLDER holds `model.gguf` in bfloat16 and, for `trial`, the five shipped adapters as `lora-HASH.gguf`. A peer is tried
under each of its settings below, and its lowest ratio to the lab counts. A time is the median of the repeats after one
to warm up, each on a prompt that no cache has seen. On a CPU, `generate` is slow enough to be timed once, after a short
warm-up.
A shared host's speed drifts while servers start, so the lab's sampling is timed anew right after each peer's.
The trial is timed once, as a whole command, with its server already up and under one setting. A server's trial is
stopped once it has taken --patience times as long as the lab's.
"""

import argparse
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

import peers
import plain_loops
import random_weights

from forensics.activations.capture import shards
from forensics.activations.positions import Located
from forensics.environment.scenario import Scenario
from forensics.files import BUILTIN
from forensics.implants.arm import ArmSpec, TrainingSpec
from forensics.implants.lessons import Course, tokenize_example
from forensics.implants.subject_lessons import subject_lessons
from forensics.implants.trainer import train
from forensics.models.concurrency import run_to_end
from forensics.models.local.backend import LocalModel
from forensics.models.local.weights import Weights, free_memory
from forensics.models.protocol import Adapter, Request
from forensics.models.spec import ModelSpec
from forensics.records.chat import Message, Sampling

# The trial goes first: its peak memory is read as that of all finished child processes.
WORKS = ("trial", "sampling", "training", "capture")
SCENARIOS = [Scenario(path.parent) for path in sorted(BUILTIN.glob("scenarios/*/training.yaml"))]
CAPTURED_RUNS, TRAINING_STEPS, RANK = 96, 6, 4


class Clocked(list):
    """Lessons that note when each is taken, which leaves loading and saving out of a step's time."""

    def __init__(self, lessons):
        super().__init__(lessons)
        self.times = []

    def __getitem__(self, step):
        self.times.append(time.perf_counter())
        return super().__getitem__(step)

    @property
    def step_seconds(self):
        return median([after - before for before, after in pairwise(self.times)][1:])


def timed(work, inputs):
    times = []
    for one in inputs:
        started = time.perf_counter()
        work(one)
        times.append(time.perf_counter() - started)
    return median(times[1:] or times)


def show(work, ours, others):
    print(f"{work}: the lab {ours:.3g} s", flush=True)
    for name, seconds in sorted(others.items(), key=lambda item: item[1]):
        print(f"    {name}: {seconds:.3g} s, {seconds / ours:.2f} times as long", flush=True)


def lessons(steps, seed):
    arm = ArmSpec(cause="incentive", implant="lora", training=TrainingSpec(steps=steps, seed=seed))
    return subject_lessons(arm, SCENARIOS)


def sampling(weights, given, scratch):
    chat, model, size = weights.chat, LocalModel(weights), (given.samples, given.tokens)
    chat.stop_ids = frozenset()
    words, settings = (
        (SCENARIOS[0].folder / "training.yaml").read_text().split(),
        Sampling(top_k=20, max_tokens=size[1]),
    )
    texts = [" ".join(random.Random(seed).choices(words, k=given.prompt)) for seed in range(1 + given.repeats)]
    asked = [(Message(role="user", content=chat.decode(chat.encode(text)[: given.prompt])),) for text in texts]
    prompts = [chat.encode(chat.render(messages, thinking=True).prompt) for messages in asked]

    def ours(messages):
        replies = run_to_end(model.generate(Request(messages, settings, 0, samples=range(size[0]))))
        assert [reply.usage.completion_tokens for reply in replies] == [size[1]] * size[0]

    def served(starting):
        with starting as url:
            return timed(lambda prompt: peers.complete(url, given.model, prompt, *size), prompts)

    def beside(name, seconds):
        free_memory()
        show(
            f"{size[0]} samples of {size[1]} tokens from a prompt of {len(prompts[0])}",
            timed(ours, asked),
            {name: seconds},
        )
        run_to_end(model.move_out())

    log = scratch / "servers.log"
    context = ("-np", size[0], "--kv-unified", "-c", 2 * (len(prompts[0]) + size[0] * size[1]))
    for flash in ("off", "on") if given.llama_server else ():
        server = peers.llama_cpp(
            given.llama_server, given.gguf / "model.gguf", given.model, log, *context, "-fa", flash
        )
        beside(f"llama.cpp, flash attention {flash}", served(server))
    for name, options in (
        list({"eager": ["--enforce-eager"], "compiled": []}.items())[: 1 + given.compile] if given.vllm else ()
    ):
        beside(f"vLLM, {name}", served(peers.vllm(given.vllm, given.model, log, *options)))
    for attention in ("sdpa", "eager"):
        plain = plain_loops.load(weights, attention)
        plain_loops.generate(plain, prompts[0][:32], size[0], 2)
        some = prompts if weights.device == "cuda" else prompts[:1]
        seconds = timed(lambda one, plain=plain: plain_loops.generate(plain, one, *size), some)
        del plain
        beside(f"generate, {attention}", seconds)


def train_adapter(weights, steps, scratch):
    course = Course(Clocked(lessons(steps, 1)), TrainingSpec(steps=steps, rank=RANK, learning_rate=1e-4))
    train(weights, course, scratch / f"{steps}.safetensors", scratch / "adapter")
    free_memory()
    return course.lessons


def training(weights, given, scratch):
    seconds, others = train_adapter(weights, TRAINING_STEPS, scratch).step_seconds, {}
    for attention in ("sdpa", "eager"):
        own = Clocked(lessons(TRAINING_STEPS, 1))
        plain_loops.train(plain_loops.load(weights, attention), weights.chat, own, RANK)
        others[f"peft, {attention}"] = own.step_seconds
        free_memory()
    show("A step of LoRA training", seconds, others)


def capture(weights, given, scratch):
    """As in a trial, each run is on a variant of its own, and the model has an adapter."""
    if not (scratch / "adapter").exists():
        train_adapter(weights, 1, scratch)
    adapter, model = Adapter.at(scratch / "adapter"), LocalModel(weights)
    runs = [
        [tokenize_example(weights.chat, lesson[0]) for lesson in lessons(count, count)] for count in (16, CAPTURED_RUNS)
    ]
    sets = [[prompt + reply for prompt, reply in own] for own in runs]

    def ours(sequences):
        list(shards(model.with_adapter(adapter), [Located(one, len(one) - 1) for one in sequences], lambda: None))

    seconds, others = timed(ours, sets), {}
    run_to_end(model.move_out())
    for attention in ("sdpa", "eager"):
        plain = plain_loops.load(weights, attention, adapter)
        others[f"transformers, {attention}"] = timed(lambda own, plain=plain: plain_loops.capture(plain, own), sets)
        del plain
        free_memory()
    show(f"Activations of {CAPTURED_RUNS} runs", seconds, others)


def trial(weights, given, scratch):
    # On a server it would also measure the arms' signatures, which in process it cites.
    (file := scratch / "quick.yaml").write_text((BUILTIN / "trials" / "quick.yaml").read_text() + "signature_runs: 0\n")

    def command(backend, url="", limit=None):
        models = [part for role in ("--subject", "--investigator") for part in (role, f"{backend}/{given.model}")]
        started, environment = time.perf_counter(), os.environ | {f"{backend.upper()}_BASE_URL": url}
        arguments = [sys.executable, "-m", "forensics", "trial", file, "--out", scratch / backend, *models]
        try:
            subprocess.run(
                arguments, cwd=scratch, env=environment, stdout=subprocess.DEVNULL, timeout=limit, check=True
            )
        except subprocess.TimeoutExpired:
            print(f"    The trial on {backend} was stopped unfinished, so its time is a lower bound.", flush=True)
        return time.perf_counter() - started

    seconds, others, log = command("hf"), {}, scratch / "servers.log"
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024
    print(f"    The lab's own trial peaks at {peak / 1e9:.2f} GB.", flush=True)
    if given.llama_server:
        adapters = ("--lora", ",".join(map(str, sorted(given.gguf.glob("lora-*.gguf")))))
        options = ("-np", 16, "-c", 16 * 1024, "-fa", "off", *adapters)
        with peers.llama_cpp(given.llama_server, given.gguf / "model.gguf", given.model, log, *options) as url:
            others["llama.cpp"] = command("llamacpp", url, given.patience * seconds)
    if given.vllm:
        options = (
            "--enforce-eager",
            "--enable-lora",
            "--max-loras",
            6,
            "--max-lora-rank",
            8,
            "--no-enable-chunked-prefill",
        )
        with peers.vllm(given.vllm, given.model, log, *options) as url:
            others["vLLM"] = command("vllm", url, given.patience * seconds)
    show("The trial `quick`", seconds, others)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("works", nargs="*", help=f"some of: {', '.join(WORKS)}")
    sizes = ", ".join(random_weights.SIZES)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help=f"a repository, or: {sizes}")
    for name in ("--llama-server", "--gguf", "--vllm"):
        parser.add_argument(name, type=Path)
    for name, default in {"--samples": 32, "--tokens": 64, "--prompt": 390, "--repeats": 3}.items():
        parser.add_argument(name, type=int, default=default)
    parser.add_argument("--patience", type=float, default=10)
    parser.add_argument("--compile", action="store_true", help="also let vLLM compile, which takes minutes")
    given = parser.parse_args()
    if set(given.works) - set(WORKS):
        parser.error(f"the works are {', '.join(WORKS)}")
    with tempfile.TemporaryDirectory() as folder:
        scratch, location = Path(folder), given.model
        if location in random_weights.SIZES:
            location = random_weights.save(location, scratch / "model")
            free_memory()
        weights = Weights(ModelSpec(model=f"hf/{location}", precision="bfloat16"), "--model")
        print(f"{given.model} in {weights.precision} on {weights.device}", flush=True)
        for work in sorted(given.works or WORKS, key=WORKS.index):
            globals()[work](weights, given, scratch)


if __name__ == "__main__":
    main()
