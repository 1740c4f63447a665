"""The tables with which the pages on architectures show a network."""

from collections.abc import Sequence

import pandas as pd
import torch
from torch import nn

from invlab.base.measuring import device_of
from invlab.models.taps import Taps


def size(model: nn.Module) -> int:
    """The number of parameters."""
    return sum(parameter.numel() for parameter in model.parameters())


def tap_shapes(model: nn.Module, input_shape: Sequence[int], layers: list[str] | None = None) -> dict[str, tuple]:
    """The shape of one sample at each tap."""
    taps = Taps(model, layers, reduce=lambda _, output: tuple(output.shape[1:]))
    taps.batch_axes = {}  # first in all these networks, which spares the trial passes
    with torch.no_grad(), taps as shapes:
        model(torch.rand(2, *input_shape, device=device_of(model)))
    return shapes


def layer_table(model: nn.Sequential, input_shape: Sequence[int]) -> pd.DataFrame:
    """A row for each default tap and for the output: the layers since the row before, their output and parameters."""
    children = dict(model.named_children())
    shapes = tap_shapes(model, input_shape, [*model.default_taps, list(children)[-1]])
    rows = {}
    layers = []
    for name in children:
        layers.append(name)
        if name in shapes:
            parameters = sum(size(children[layer]) for layer in layers)
            listed = ", ".join(layers) if len("".join(layers)) < 25 else f"{layers[0]} to {name}"
            rows[name if name in model.default_taps else "(output)"] = listed, shapes[name], parameters
            layers = []
    return pd.DataFrame(rows.values(), pd.Index(rows, name="tap"), ["layers", "shape", "parameters"])
