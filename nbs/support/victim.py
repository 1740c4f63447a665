"""The digits, a small network trained on them, and a picture of what an attack does to it."""

from functools import cache

import torch
from sklearn.datasets import load_digits
from torch import Tensor, nn
from torch.nn import functional as F

from invlab.base.display import Picture
from invlab.base.streams import seeded

_TRAINING = 1400  # of the 1,797 digits


@cache
def digits() -> tuple[Tensor, Tensor]:
    """scikit-learn's digits (B, 1, 8, 8) in [0, 1], and their labels."""
    data = load_digits()
    return torch.tensor(data.images[:, None] / 16).float(), torch.tensor(data.target)


def trained_victim() -> tuple[nn.Module, Tensor, Tensor]:
    """A dense network that takes a fraction of a second to train, and the digits and labels that it has not seen."""
    x, y = digits()
    with seeded(0), torch.enable_grad():
        layers = [nn.Flatten(), nn.Linear(64, 48), nn.ReLU(), nn.Linear(48, 32), nn.ReLU(), nn.Linear(32, 10)]
        model = nn.Sequential(*layers)
        optimizer = torch.optim.Adam(model.parameters(), 0.01)
        for rows in torch.randint(_TRAINING, (250, 128)):
            F.cross_entropy(model(x[rows]), y[rows]).backward()
            optimizer.step()
            optimizer.zero_grad()
    return model.eval().requires_grad_(False), x[_TRAINING:].clone(), y[_TRAINING:].clone()


def easy_digits(count: int = 6) -> tuple[nn.Module, Tensor, Tensor]:
    """The victim, and unseen digits that it is rightly sure of: the first 0, the first 1, and so on."""
    model, x, y = trained_victim()
    sure = model(x).softmax(1)[range(len(y)), y] > 0.99
    by_class = [(sure & (y == label)).nonzero()[:, 0] for label in range(10)]
    rows = torch.stack([by_class[number % 10][number // 10] for number in range(count)])
    return model, x[rows], y[rows]


def show_attack(model: nn.Module, x: Tensor, attacked: Tensor) -> Picture:
    """Each digit, its perturbation and their sum, with the label that `model` gives and its probability."""
    x, attacked = x.detach(), attacked.detach()
    figure = Picture(figsize=(1.05 * len(x) + 0.8, 3.4), dpi=64, layout="constrained")
    clean, middle, changed = axes = figure.subplots(3, len(x), squeeze=False, subplot_kw={"xticks": [], "yticks": []})
    for row, images in [(clean, x), (changed, attacked)]:
        probabilities, labels = model(images).detach().softmax(1).max(1)
        for ax, image, label, probability in zip(row, images, labels, probabilities, strict=True):
            ax.imshow(image[0], cmap="gray", vmin=0, vmax=1)
            ax.set_title(f"{label} ({probability:.0%})", fontsize=11)
    limit = (attacked - x).abs().max()
    for ax, change in zip(middle, attacked - x, strict=True):
        drawn = ax.imshow(change[0], cmap="RdBu_r", vmin=-limit, vmax=limit)
    figure.colorbar(drawn, ax=middle, aspect=8, pad=0.02)
    for ax, name in zip(axes[:, 0], ["digit", "perturbation", "attacked"], strict=True):
        ax.set_ylabel(name, fontsize=10)
    return figure
