"""Time at the usual size and at ten times it, and memory over a long life."""

import gc
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from torch import nn

import invlab
from invlab.base.device import describe_device, pick_device
from invlab.callbacks.ledger import Monitor
from invlab.data.split import Data
from invlab.experiment.step_learner import StepLearner

from .memory import apart, held, resident
from .timing import Arm, alternate, ratio_of, timed

DEVICE, DEPTH, STEPS, CALLS = pick_device(), 20, 10_000, 20


def images(count: int) -> Data:
    pixels = torch.randint(256, (count, 3, 16, 16), dtype=torch.uint8)
    return invlab.load_data((pixels, torch.arange(count) % 10), valid="none")


def quiet(samples: int, batch_size: int, taps: int) -> StepLearner:
    """A learner whose network has the same work in each of its layers, of which so many are tapped."""
    layers = [nn.Sequential(nn.Conv2d(16 if n else 3, 16, 3, padding=1), nn.ReLU()) for n in range(DEPTH)]
    model = nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(16, 10))
    objectives = [invlab.LayerInvariance(layers=[f"{n}.1" for n in range(taps)])] if taps else []
    learn = invlab.learner(images(samples), model, augment="heavier", views=8, batch_size=batch_size, cbs=objectives)
    learn.remove_cb(learn.progress).logger = lambda row: None
    return learn


def epoch(samples: int = 256, batch_size: int = 64, taps: int = 2) -> Arm:
    learn = quiet(samples, batch_size, taps)
    return timed(lambda: learn.fit(1, 1e-3))


def time_taken(rounds: int) -> None:
    arms = {"usual": epoch(), "samples": epoch(samples=2560), "batch size": epoch(2560, 640)}
    seconds = alternate(arms | {"tapped layers": epoch(taps=DEPTH), "no loss": epoch(taps=0)}, rounds)
    usual = statistics.median(seconds["usual"])
    print(f"The usual epoch: 4 steps of 64 views through {DEPTH} layers, of which 2 are tapped, in {usual:.2f} s")
    for name, what in [("samples", "an epoch"), ("batch size", "a step"), ("tapped layers", "a step")]:
        print(f"  ten times the {name + ':':15}{what:9} takes {ratio_of(seconds[name], seconds['usual'])}")
    added = [(a - b) / (DEPTH - 2) for a, b in zip(seconds["tapped layers"], seconds["usual"], strict=True)]
    print(f"  each further tap adds {statistics.median(added) / statistics.median(seconds['no loss']):.1%} of a step")


def memory() -> str:
    gc.collect()
    return f"{resident():.0f} MiB" + (f" and {held(DEVICE):.1f} on the GPU" if DEVICE.type == "cuda" else "")


def long_run() -> list[str]:
    """The memory at some steps of a run with a folder, its default monitors and checkpoints."""
    seen = []

    @invlab.register("monitor", "memory")
    class Memory(Monitor):
        def after_batch(self) -> None:
            if self.learn.training and self.learn.step in (STEPS // 10, STEPS // 2, STEPS):
                seen.append(f"{memory()} at step {self.learn.step:,}")

    model = {"name": "mlp", "widths": [32, 32]}
    train = {"steps": STEPS, "batch_size": 16, "validate_every": 500}
    with TemporaryDirectory() as folder:
        overrides = {"model": model, "train": train, "optimizer.lr": 0.01, "monitors.memory": True}
        invlab.train("digits", overrides, out=Path(folder, "run"), progress=False)
    return seen


def many_fits() -> list[str]:
    """The memory after calls of `fit` on new learners, as when a notebook's cell is run again and again."""
    seen = []
    for call in range(1, CALLS + 1):
        quiet(256, 64, DEPTH).fit(1, 1e-3)
        seen += [f"{memory()} after {call}"] * (call in (2, CALLS // 2, CALLS))
    return seen


def main(rounds: int) -> None:
    print(f"{describe_device(DEVICE)}; torch {torch.__version__}; medians of {rounds} rounds")
    time_taken(rounds)
    if sys.platform == "linux":
        print(f"Memory in a run: {', '.join(apart(long_run))}")
        print(f"Memory over calls of fit: {', '.join(apart(many_fits))}")
