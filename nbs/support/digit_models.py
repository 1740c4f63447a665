"""Small networks that learn the digits in a fraction of a second, for the pages on measures."""

from collections import OrderedDict

import torch
from torch import nn
from torch.nn import functional as F

from invlab.augment.scheme import SchemeLike, augmentation
from invlab.base.streams import seeded
from invlab.data.load import load_data


def _fit(model: nn.Module, steps: int, rate: float, scheme: SchemeLike = None) -> nn.Module:
    x, y = load_data("digits").train.read(slice(None))
    optimizer, views = torch.optim.Adam(model.parameters(), rate), augmentation(scheme)
    for rows in torch.randint(len(x), (steps, 128)):
        optimizer.zero_grad()
        F.cross_entropy(model(views(x[rows])), y[rows]).backward()
        optimizer.step()
    return model.eval()


def trained_mlp(seed: int) -> nn.Module:
    """A dense network with batch norm."""
    with seeded(seed):
        model = nn.Sequential(nn.Flatten(), nn.Linear(64, 32), nn.BatchNorm1d(32), nn.ReLU(), nn.Linear(32, 10))
        return _fit(model, 100, 0.02)


def trained_cnn(scheme: SchemeLike) -> nn.Module:
    """Two convolutions and two dense layers, trained on the views of a `scheme`."""
    with seeded(0):
        layers: dict[str, nn.Module] = {"conv1": nn.Conv2d(1, 8, 3, padding=1), "relu1": nn.ReLU()}
        layers |= {"conv2": nn.Conv2d(8, 16, 3, 2, 1), "relu2": nn.ReLU(), "flatten": nn.Flatten()}
        layers |= {"dense": nn.Linear(256, 32), "relu3": nn.ReLU(), "head": nn.Linear(32, 10)}
        return _fit(nn.Sequential(OrderedDict(layers)), 200, 0.01, scheme)
