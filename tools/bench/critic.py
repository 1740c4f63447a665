"""Time a training step of each defence against attacks, as a multiple of a plain step."""

import statistics
from typing import Any

import torch

import invlab
from invlab.base.devices import describe_device
from invlab.base.registry import lookup
from invlab.base.streams import stream

from .timing import Arm, alternate, ratio_of
from .training import DEVICE, WARM, steps_of

BATCH, STEPS = 100, 6


def defences(width: int) -> dict[str, dict[str, dict[str, Any]]]:
    return {
        "plain": {},
        "adversarial": {"adversarial": {}},
        "attack-invariance": {"attack_views": {}, "invariance": {}},
        "critic": {"critic": {"widths": [width] * 2, "warmup": None}},
    }


def ours(objectives: dict[str, dict[str, Any]], width: int) -> Arm:
    """The whole path in fastai's loop. No attack in training stops early, so noise costs as much as digits."""
    images = torch.rand((WARM + STEPS) * BATCH, 1, 28, 28, generator=stream(0, "bench"))
    data = invlab.load_data((images, torch.arange(len(images)) % 10), valid="none")
    model = invlab.build_model("mlp", input_shape=(1, 28, 28), n_classes=10, widths=[width] * 3)
    callbacks = [lookup("objective", name)(**options) for name, options in objectives.items()]
    learn = invlab.learner(data, model, batch_size=BATCH, cbs=callbacks, optimizer="adam", precision="float32")
    return steps_of(learn)


def main(rounds: int) -> None:
    print(f"{describe_device(DEVICE)}; torch {torch.__version__}; medians of {rounds} rounds of {STEPS} steps")
    for width in (256, 1200):
        print(f"\nThree dense layers of {width:,} on 28×28 images, {BATCH} a batch, in float32; PGD takes 10 steps")
        seconds = alternate({name: ours(each, width) for name, each in defences(width).items()}, rounds)
        for name, times in seconds.items():
            against = "" if name == "plain" else f"    in plain steps {ratio_of(times, seconds['plain'])}"
            print(f"{name:20}{1000 * statistics.median(times) / STEPS:8.1f} ms{against}")
