"""Time a whole run of `cifar10-quick` against a bare loop of the same recipe on ready tensors.

The run is one call of `train`: hashing the data, its statistics, augmentation, monitors, checkpoints, and the accuracy
on the test split. It stands still after each epoch while the bare loop has its own, so that drift hits both alike.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from torch.nn import functional as F

import invlab
from invlab.base.devices import describe_device, pick_device
from invlab.callbacks.muon import muon
from invlab.data.load import Data

from .timing import now

DEVICE = pick_device()
EPOCHS, BATCH, RATE = 12, 256, 0.12


def cifar10() -> Data:
    """The file in CIFAR10, or else noise of its size."""
    if source := os.environ.get("CIFAR10"):
        return invlab.load_data(source, valid="none")
    x, y = torch.randint(256, (60_000, 3, 32, 32), dtype=torch.uint8), torch.arange(60_000) % 10
    with TemporaryDirectory() as folder:
        file = Path(folder, "noise.npz")
        np.savez(file, x_train=x[:50_000], y_train=y[:50_000], x_test=x[50_000:], y_test=y[50_000:])
        return invlab.load_data(file, valid="none")


def bare_epochs(data: Data) -> Iterator[float]:
    """The seconds of each epoch on standardised floats in our layout. Nothing is augmented, measured or saved."""
    x, y = (part.to(DEVICE) for part in data.train.read(slice(None)))
    x = x.sub_(x.mean()).div_(x.std()).contiguous(memory_format=torch.channels_last)
    model: Any = invlab.build_model("quick", input_shape=(3, 32, 32), n_classes=10).to(DEVICE)
    model.whiten.fit([x[:2000]])
    model.to(memory_format=torch.channels_last)
    optimizer = muon([each for each in model.parameters() if each.requires_grad], RATE, bias_factor=100)
    steps = len(x) // BATCH
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, EPOCHS * steps)
    while True:
        started = now()
        for rows in torch.randperm(len(x), device=DEVICE).split(BATCH)[:steps]:
            F.cross_entropy(model(x[rows]), y[rows], label_smoothing=0.2).backward()
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
        yield now() - started


def main(rounds: int) -> None:
    data = cifar10()
    epochs, bare, paused = bare_epochs(data), [], []

    @invlab.register("monitor", "peer")
    class Peer(invlab.Monitor):
        def after_epoch(self) -> None:
            started = now()
            bare.append(next(epochs))
            paused.append(now() - started)

    with TemporaryDirectory() as folder:
        started, settings = now(), {"train.epochs": EPOCHS, "monitors.peer": True}
        run = invlab.train("cifar10-quick", settings, data=data, out=folder, progress=False)
        ours = now() - started - sum(paused)
        accuracy = run.results.query("metric == 'accuracy'").value.item()
    assert len(bare) == EPOCHS
    print(f"{describe_device(DEVICE)}; torch {torch.__version__}; one run of {EPOCHS} epochs, to {accuracy:.2%}")
    print(f"cifar10-quick: {ours:.0f} s, and a bare loop {sum(bare):.0f} s: {ours / sum(bare):.2f}")
