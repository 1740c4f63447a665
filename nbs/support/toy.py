"""The one cheap problem that the pages on training share: scikit-learn's digits, and a small perceptron."""

from itertools import cycle, pairwise
from typing import Any

import fastai.callback.progress  # noqa: F401  (it adds `no_bar` to Learner)
import numpy as np
import pandas as pd
import torch
from fastai.data.block import CategoryBlock, DataBlock
from fastai.data.core import DataLoaders
from fastai.data.transforms import Normalize
from fastai.learner import Learner
from fastai.vision.data import ImageBlock
from torch import nn

import invlab
from invlab.base.display import Picture

digits = invlab.load_data("digits")
pixels = np.random.default_rng(0).integers(0, 256, (20, 32, 32, 3), dtype="uint8")
normalize = Normalize.from_stats([0.5, 0.4, 0.3], [0.2, 0.2, 0.1], cuda=False)
_STYLES = [("#0072B2", "-"), ("#D55E00", "--"), ("#009E73", "-."), ("#CC79A7", ":"), ("#000000", (0, (6, 1, 1, 1)))]


def perceptron(*widths: int, classes: int | None = 10) -> nn.Sequential:
    """A network for the digits with hidden layers of these `widths`, and the same weights at every call."""
    torch.manual_seed(0)
    sizes = [64, *widths]
    network = nn.Sequential(nn.Flatten())
    for inputs, outputs in pairwise(sizes):
        network.extend([nn.Linear(inputs, outputs), nn.ReLU()])
    return network.append(nn.Linear(sizes[-1], classes)) if classes else network


def fastai_loaders(batch_size: int = 4) -> DataLoaders:
    """fastai's own normalising loaders of the random `pixels`: 16 to train on and 4 to validate, labelled by parity."""
    block = DataBlock(
        (ImageBlock, CategoryBlock),
        getters=[pixels.__getitem__, _parity],
        splitter=_split,
        batch_tfms=normalize,
    )
    return block.dataloaders(range(20), bs=batch_size, num_workers=0, device="cpu")


def _parity(index: int) -> int:
    return index % 2


def _split(items: Any) -> tuple[range, range]:
    return range(16), range(16, 20)


def fit(learn: Learner, *arguments: Any, **options: Any) -> Learner:
    """`learn.fit`, without bars or printed rows."""
    with learn.no_bar(), learn.no_logging():
        learn.fit(*arguments, **options)
    return learn


def plot_lines(table: pd.DataFrame, xlabel: str, ylabel: str, **axes: Any) -> Picture:
    """A line for each column of `table`, against its index."""
    figure = Picture(figsize=(7, 2.4), dpi=70, layout="constrained")
    ax = figure.subplots()
    for (name, column), (color, style) in zip(table.items(), cycle(_STYLES)):
        ax.plot(column, color=color, linestyle=style, label=name)
    ax.set(xlabel=xlabel, ylabel=ylabel, **axes)
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    return figure
