"""Time an audit against the forward passes that it needs, and see that its memory does not grow with the data."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import h5py
import numpy as np
import torch
from sklearn.datasets import load_sample_images
from torch import Tensor, nn
from torch.nn import functional as F

import invlab
from invlab.base.devices import describe_device, pick_device, reusing_memory
from invlab.base.precision import kernels
from invlab.evaluation.forward_pass import counting_samples

from .memory import apart, resident
from .timing import timed

DEVICE = pick_device()


def photographs(count: int, side: int) -> Tensor:
    """Random squares of scikit-learn's two photographs, as bytes (N, 3, side, side)."""
    torch.manual_seed(0)
    photos = torch.tensor(np.stack(load_sample_images().images)).permute(0, 3, 1, 2)
    corners = zip(torch.randint(200, (count,)), torch.randint(400, (count,)), strict=True)
    squares = (photos[n % 2, None, :, top : top + 224, left : left + 224] for n, (top, left) in enumerate(corners))
    return torch.cat([F.interpolate(square, side, mode="bilinear", antialias=True) for square in squares])


def network(name: str, x: Tensor, **options: Any) -> nn.Module:
    """Random weights with the statistics of `x`, so that the decisions vary and tolerances have to be searched."""
    model = invlab.build_model(name, input_shape=tuple(x.shape[1:]), n_classes=10, **options).to(DEVICE)
    torch.optim.swa_utils.update_bn([x[:64]], model, DEVICE)
    return model.eval()


def audit(model: nn.Module, data: Any, **settings: Any) -> None:
    with TemporaryDirectory() as folder:
        assert invlab.audit(model, data, out=folder, progress=False, **settings).passed


def compare(name: str, model: nn.Module, x: Tensor) -> None:
    """Each side takes minutes, so it runs once."""
    batches: list[int] = []

    def counted_audit() -> None:
        batches.clear()
        with counting_samples(batches.append):
            audit(model, x)

    def passes() -> None:
        on_device = x.to(DEVICE)
        with torch.no_grad(), kernels(), reusing_memory(True):  # as in the audit
            for size in batches:
                model(on_device[:size])

    audit(model, x[:8], transformations=["rotation"])  # to warm up
    ours, bare = timed(counted_audit)(), timed(passes)()
    print(f"\n{name}, {len(x)} samples of {x.shape[-1]} pixels, each run {sum(batches) / len(x):.0f} times")
    print(f"  the audit, with its page, takes {ours:.0f} s")
    print(f"  over the bare passes (target: at most 1.25) {ours / bare:.2f}", flush=True)


def peak_memory(file: Path, samples: int) -> float:
    model = network("allcnn", photographs(64, 32) / 255, width=8)
    split = invlab.load_data(file, valid="none", memory="1MiB").train
    audit(model, split, samples=samples, transformations=["rotation", "noise"], draws=2)
    return resident(peak=True)


def peaks() -> None:
    with TemporaryDirectory() as folder:
        file = Path(folder, "photographs.h5")
        with h5py.File(file, "w") as stored:
            stored["x"] = photographs(10_000, 32).numpy()
        small, large = (apart(peak_memory, file, samples) for samples in (1000, 10_000))
    print(f"\nPeak memory: {small:.0f} MiB for 1,000 samples, {large:.0f} MiB for 10,000 ({large / small:.2f} times)")


def main(rounds: int) -> None:
    print(f"{describe_device(DEVICE)}; the default audit")
    x = photographs(100, 224) / 255
    compare("torchvision/resnet18", network("torchvision/resnet18", x), x)
    if sys.platform == "linux":
        peaks()
