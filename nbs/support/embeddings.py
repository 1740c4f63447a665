"""The picture with which the pages on losses show what each rewards."""

from collections.abc import Callable, Mapping

import torch
from torch import Tensor

from invlab.base.display import Picture

_COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9"]


def descend(loss: Callable[[Tensor], Tensor], points: Tensor, steps: int, rate: float = 0.05) -> Tensor:
    """`points` after so many `steps` of Adam on their `loss`."""
    points = points.clone().requires_grad_()
    optimizer = torch.optim.Adam([points], rate)
    for _ in range(steps):
        loss(points).backward()
        optimizer.step()
        optimizer.zero_grad()
    return points.detach()


def show_views(panels: Mapping[str, Tensor]) -> Picture:
    """A titled panel for each set of points (views, sources, 2). Lines join the views of a source to their mean."""
    figure = Picture(figsize=(min(7.5, 2.3 * len(panels)), 2.6), dpi=64, layout="constrained")
    axes = figure.subplots(1, len(panels), sharex=True, sharey=True, subplot_kw={"aspect": "equal"})
    for ax, (title, points) in zip(axes, panels.items(), strict=True):
        for source, views in enumerate(points.unbind(1)):
            star = torch.stack([views, views.mean(0).expand_as(views)], 1).flatten(0, 1)
            ax.plot(*star.T, "o-", markevery=2, markersize=4, linewidth=0.8, color=_COLOURS[source % len(_COLOURS)])
        ax.set_title(title, fontsize=10)
        ax.set_xlabel("dimension 1")
    axes[0].set_ylabel("dimension 2")
    return figure
