"""Time a sample-level CNN's training step against plain PyTorch."""

import statistics
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

import invlab
from invlab.base.devices import describe_device, pick_device
from invlab.base.precision import Precision, pick_precision

from .timing import Arm, alternate, now, ratio_of
from .training import STEPS, WARM, steps_of

DEVICE, CLASSES = pick_device(), 10
SIZES = [(10, 128, 23 if DEVICE.type == "cuda" else 4), (8, 32, 64)]  # log₃ of the length, width and batch


class PlainBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.basic = nn.Sequential(
            nn.Conv1d(inputs, outputs, 3, padding=1), nn.BatchNorm1d(outputs), nn.ReLU(inplace=True), nn.MaxPool1d(3)
        )
        self.gate = nn.Sequential(
            nn.Linear(outputs, 16 * outputs), nn.ReLU(), nn.Linear(16 * outputs, outputs), nn.Sigmoid()
        )

    def forward(self, x: Tensor) -> Tensor:
        z: Tensor = self.basic(x)
        gains: Tensor = self.gate(z.mean(2))
        return z * gains[..., None]


def plain(power: int, width: int, batch: int) -> Arm:
    """The same network from `Conv1d` layers in float32. Its batch is ready-made, which favours it."""
    widths, size = [width] * 3 + [2 * width] * (power - 4) + [4 * width], 8 * width
    stem = nn.Sequential(nn.Conv1d(1, width, 3, 3), nn.BatchNorm1d(width), nn.ReLU(inplace=True))
    blocks = [PlainBlock(*sizes) for sizes in pairwise(widths)]
    head = nn.Sequential(nn.Linear(size, size), nn.BatchNorm1d(size), nn.ReLU(), nn.Dropout(), nn.Linear(size, CLASSES))
    optimizer = torch.optim.SGD(nn.ModuleList([stem, *blocks, head]).to(DEVICE).parameters(), lr=0.01, momentum=0.9)
    x, y = torch.randn(batch, 1, 3**power, device=DEVICE), torch.arange(batch, device=DEVICE) % CLASSES

    def run() -> float:
        for step in range(WARM + STEPS):
            if step == WARM:  # the clock waits for a GPU, so it is not read at every step
                started = now()
            levels = [stem(x)]
            for block in blocks:
                levels.append(block(levels[-1]))
            F.cross_entropy(head(torch.cat([z.amax(2) for z in levels[-3:]], 1)), y).backward()
            optimizer.step()
            optimizer.zero_grad()
        return now() - started

    return run


def ours(power: int, width: int, batch: int, precision: Precision) -> Arm:
    """The whole path in fastai's loop: reading, forward, loss, backward and update."""
    waves = torch.randn((WARM + STEPS) * batch, 1, 3**power)
    data = invlab.load_data((waves, torch.arange(len(waves)) % CLASSES), valid="none")
    model = invlab.build_model("samplecnn", input_shape=waves.shape[1:], n_classes=CLASSES, width=width)
    learn = invlab.learner(data, model, batch_size=batch, precision=precision)
    return steps_of(learn)


def main(rounds: int) -> None:
    print(f"{describe_device(DEVICE)}; torch {torch.__version__}; medians of {rounds} rounds of {STEPS} steps")
    native, peer = str(pick_precision("auto", DEVICE)).removeprefix("torch."), "plain float32 Conv1d"
    precisions: dict[str, Precision] = {native: "auto", "float32": "float32"}
    for power, width, batch in SIZES:
        print(f"\nSampleCNN with gates, {3**power:,} samples, width {width}, batch {batch}")
        arms = {f"invlab, {name}": ours(power, width, batch, precision) for name, precision in precisions.items()}
        seconds = alternate({peer: plain(power, width, batch)} | arms, rounds)
        for name, times in seconds.items():
            against = "" if name == peer else f"    speed against plain {ratio_of(seconds[peer], times)}"
            print(f"{name:22}{1000 * statistics.median(times) / STEPS:8.0f} ms a step{against}")
