"""The pictures in which the pages of `augment` show what each transform does."""

from collections.abc import Mapping

import torch
from skimage import data as photos
from torch import Tensor
from torch.nn import functional as F

from invlab.augment.conditions import declared_curves
from invlab.augment.scheme import Augment
from invlab.base.display import Picture, sample_grid
from invlab.base.streams import stream


def cat() -> Tensor:
    """A photograph (1, 3, 75, 75)."""
    return F.avg_pool2d(torch.from_numpy(photos.chelsea()[:, 75:375]).permute(2, 0, 1)[None] / 255, 4)


def show_images(x: Tensor, transforms: Mapping[str, Augment], seed: int = 1) -> Picture:
    """One image (1, C, H, W) beside a view by each of the `transforms`."""
    views = [transform(x.clone(), generator=stream(seed, name)).clamp(0, 1) for name, transform in transforms.items()]
    figure = sample_grid([[each[0] for each in [x, *views]]], ["clean", *transforms])
    figure.set(size_inches=1.6 * figure.get_size_inches(), dpi=66)
    for ax in figure.axes:
        ax.title.set_fontsize(10)
    return figure


def show_traces(x: Tensor, transforms: Mapping[str, Augment], seed: int = 1) -> Picture:
    """The first channel of one series (1, C, T), in grey, under a view by each of the `transforms`."""
    figure = Picture(figsize=(2.4 * len(transforms) + 0.5, 1.9), dpi=66, layout="constrained")
    for ax, (name, transform) in zip(figure.subplots(1, len(transforms), sharey=True), transforms.items(), strict=True):
        ax.plot(x[0, 0], color="silver", linewidth=3)
        ax.plot(transform(x.clone(), generator=stream(seed, name))[0, 0], color="#0072B2", linewidth=1)
        ax.set_title(name, fontsize=10)
        ax.set_xlabel("step")
    figure.axes[0].set_ylabel("value")
    return figure


def at_strengths(**strengths: float) -> dict[str, Augment]:
    """The named curves, each at one strength."""
    return {f"{name} {strength:g}": declared_curves()[name].at(strength) for name, strength in strengths.items()}
