"""Time the invariance profile against its forward passes, and see that its memory does not grow with the samples."""

import statistics
import sys

import torch
from torch import nn

import invlab
from invlab.base.devices import describe_device, pick_device, reusing_memory
from invlab.base.precision import kernels

from .memory import apart, resident
from .timing import alternate, ratio_of, timed

DRAWS, BATCH, SAMPLES, DEVICE = 5, 128, 512, pick_device()
PASSES = DRAWS + 2


def compare(name: str, model: nn.Module, x: torch.Tensor, rounds: int) -> None:
    def passes(reusing: bool) -> None:
        with torch.no_grad(), kernels(), reusing_memory(reusing):  # true float32, like the profile
            for batch in x.split(BATCH) * PASSES:
                model(batch)

    arms = {
        "plain": timed(lambda: passes(False)),
        "reusing": timed(lambda: passes(True)),  # the profile keeps freed memory, which speeds up the passes too
        "profile": timed(lambda: invlab.invariance_profile(model, x, "heavier", draws=DRAWS, batch_size=BATCH)),
    }
    seconds = alternate(arms, rounds)
    print(f"\n{name}, {len(x)} samples: the profile takes {statistics.median(seconds['profile']):.1f} s")
    print(f"  over {PASSES} plain forward passes      {ratio_of(seconds['profile'], seconds['plain'])}")
    print(f"  over the same with memory reused {ratio_of(seconds['profile'], seconds['reusing'])}")


def main(rounds: int) -> None:
    rounds = max(3, rounds // 3)
    print(f"{describe_device(DEVICE)}; medians of {rounds} rounds; all default taps, {DRAWS} draws, batch {BATCH}")
    for name, side, samples, options in [
        ("allcnn", 32, SAMPLES, {"width": 96}),
        ("torchvision/resnet18", 224, BATCH, {}),
    ]:
        model = invlab.build_model(name, input_shape=(3, side, side), n_classes=10, **options).to(DEVICE).eval()
        compare(name, model, torch.rand(samples, 3, side, side, device=DEVICE), rounds)
    if sys.platform == "linux":
        peaks()


def peak_memory(samples: int) -> float:
    model = invlab.build_model("allcnn", input_shape=(3, 32, 32), n_classes=10, width=32)
    images = torch.randint(256, (samples, 3, 32, 32), dtype=torch.uint8)
    invlab.invariance_profile(model, invlab.load_data((images, None), valid="none").train, "heavier", batch_size=BATCH)
    return resident(peak=True)


def peaks() -> None:
    small, large = (apart(peak_memory, samples) for samples in (500, 5000))
    print(f"\nPeak memory: {small:.0f} MiB for 500 samples, {large:.0f} MiB for 5,000 ({large / small:.2f} times)")
