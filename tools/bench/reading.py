"""Time shuffled passes over gzip-chunked HDF5, and measure the memory that streaming takes."""

import statistics
import sys
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import h5py
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

import invlab
from invlab.base.devices import describe_device
from invlab.data.batches import StepLoader
from invlab.data.split import Split

from .memory import apart, resident
from .timing import Arm, alternate, ratio_of, timed

SAMPLES, BATCH, BUDGET = 32_000, 128, "64MiB"
PEER_BATCHES = {250: 8, 1: 100}  # by the rows in a chunk: the peer is too slow for a whole pass


def write(path: Path, samples: int, chunk: int) -> Path:
    """Images of 32 by 32 pixels, sorted by class, that compress about as well as photographs."""
    images = np.random.default_rng(0).integers(-6, 7, (1000, 32, 32, 3)).cumsum(2).astype("u1")
    with h5py.File(path, "w") as file:
        x = file.create_dataset("x", (samples, 32, 32, 3), "u1", chunks=(chunk, 32, 32, 3), compression="gzip")
        for start in range(0, samples, len(images)):
            x[start : start + len(images)] = images
        file["y"] = np.arange(samples) * 10 // samples
    return path


class SampleBySample(Dataset[tuple[Tensor, int]]):
    """The usual way to train from HDF5, with the file kept open."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.arrays: tuple[h5py.Dataset, h5py.Dataset] | None = None

    def __len__(self) -> int:
        return SAMPLES

    def __getitem__(self, index: int) -> tuple[Tensor, int]:
        if self.arrays is None:
            file = h5py.File(self.path, "r")
            self.arrays = file["x"], file["y"]
        return torch.from_numpy(self.arrays[0][index]).permute(2, 0, 1) / 255, int(self.arrays[1][index])


def one_pass(split: Split) -> int:
    return sum(len(y) for _, y in StepLoader(split, BATCH, len(split) // BATCH))


def sequential(path: Path) -> None:
    with h5py.File(path, "r") as file:
        for start in range(0, SAMPLES, 1000):
            file["x"][start : start + 1000]


def peer(path: Path, workers: int, batches: int) -> Arm:
    loader = DataLoader(SampleBySample(path), BATCH, shuffle=True, num_workers=workers, persistent_workers=workers > 0)
    return timed(lambda: list(islice(loader, batches)))


def speed(path: Path, chunk: int, rounds: int) -> None:
    resident, streamed = (invlab.load_data(path, valid="none", memory=memory).train for memory in ("4GiB", BUDGET))
    peers = {f"DataLoader, {workers} workers": peer(path, workers, PEER_BATCHES[chunk]) for workers in (0, 2)}
    work: dict[str, Callable[[], object]] = {
        "sequential read": lambda: sequential(path),
        "in memory": lambda: one_pass(resident),
        "in memory, with loading": lambda: one_pass(invlab.load_data(path, valid="none").train),
        "streaming": lambda: one_pass(streamed),
    }
    seconds = alternate({name: timed(function) for name, function in work.items()}, rounds)
    for name, arm in peers.items():  # apart from the rest, since workers go on reading ahead after their turn
        seconds[name] = [
            time * SAMPLES / (PEER_BATCHES[chunk] * BATCH) for time in alternate({name: arm}, rounds)[name]
        ]
    best = min(peers, key=lambda name: statistics.median(seconds[name]))

    print(f"\n{chunk} rows in a chunk")
    for name, times in seconds.items():
        print(f"{name:30}{SAMPLES / statistics.median(times):12,.0f} samples/s")
    for name in ("in memory", "in memory, with loading"):
        print(f"{name}, against {best}: {ratio_of(seconds[best], seconds[name])}")
    print(f"streaming, against a sequential read: {ratio_of(seconds['sequential read'], seconds['streaming'])}")


def peak_memory(path: Path) -> float:
    """The most MiB that this process holds while it loads a file and streams two passes over it."""
    split = invlab.load_data(path, valid="none", memory=BUDGET).train
    for _ in range(2):
        one_pass(split)
    return resident(peak=True)


def main(rounds: int) -> None:
    print(f"{describe_device(torch.device('cpu'))}; h5py {h5py.__version__}; medians of {rounds} rounds")
    print(f"Gzip HDF5, {SAMPLES:,} images of 32×32×3, shuffled batches of {BATCH}, streaming within {BUDGET}")
    with TemporaryDirectory() as folder:
        for chunk in PEER_BATCHES:
            speed(write(Path(folder, f"{chunk}.h5"), SAMPLES, chunk), chunk, rounds)
        if sys.platform == "linux":
            usual, large = (
                apart(peak_memory, write(Path(folder, "sized.h5"), n, 250)) for n in (SAMPLES, 10 * SAMPLES)
            )
            print(f"\npeak memory: {usual:.0f} MiB, and {large:.0f} MiB for ten times the file: {large / usual:.2f}")
