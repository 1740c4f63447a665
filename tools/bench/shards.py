"""Measure how long training waits for TFRecord shards, and the memory that streaming them takes."""

import os
import statistics
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from fastai.callback.core import Callback
from tfrecord.reader import tfrecord_loader  # type: ignore[import-untyped]
from tfrecord.writer import TFRecordWriter  # type: ignore[import-untyped]

import invlab
from invlab.base.devices import describe_device, pick_device
from invlab.data.batches import StepLoader
from invlab.data.load import Data

from .memory import apart, resident
from .timing import Arm, alternate, now, ratio_of, timed

DEVICE = pick_device()
SHARDS, SEGMENTS, LENGTH, TAGS = 4, 115, 3**10, 50  # the segments are those of one shard
BATCH, BUDGET = 23, "64MiB"
WIDTH = 128 if DEVICE.type == "cuda" else 16  # on a CPU, the published width would hide any reader


def write(folder: Path, shards: int) -> Path:
    """Noise with random tags, in the layout of the reference's training shards."""
    generator = np.random.default_rng(0)
    folder.mkdir()
    for shard in range(shards):
        writer = TFRecordWriter(folder / f"train-{shard:04}-of-{shards:04}.tfrecord")
        for segment in generator.uniform(-1, 1, (SEGMENTS, LENGTH)).astype("<f4"):
            tags = generator.integers(0, 2, TAGS, dtype="u1")
            writer.write({"raw_segment": (segment.tobytes(), "byte"), "raw_labels": (tags.tobytes(), "byte")})
        writer.close()
    return folder


def cold(arm: Arm, folder: Path) -> Arm:
    """`arm`, after Linux has been asked to forget its copies of the files."""

    def run() -> float:
        if sys.platform == "linux":
            for path in folder.iterdir():
                with path.open("rb") as file:
                    os.fsync(file)
                    os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        return arm()

    return run


def load(folder: Path | str, memory: str = BUDGET) -> Data:
    return invlab.load_data(folder, valid="none", memory=memory)


def one_pass(data: Data) -> int:
    return sum(len(y) for _, y in StepLoader(data.train, BATCH, len(data.train) // BATCH))


def their_pass(folder: Path) -> int:
    """The `tfrecord` package, in order and without checksums."""
    return sum(1 for path in folder.iterdir() for _ in tfrecord_loader(path, None))


def bare_reads(folder: Path) -> int:
    """What the disk allows: the records' bytes in a random order, unverified and unparsed."""
    with ExitStack() as stack:
        files = [stack.enter_context(path.open("rb", buffering=0)) for path in folder.iterdir()]
        size = os.fstat(files[0].fileno()).st_size // SEGMENTS
        for place in np.random.default_rng(0).permutation(len(files) * SEGMENTS):
            file = files[place // SEGMENTS]
            file.seek(place % SEGMENTS * size)
            file.read(size)
    return len(files) * SEGMENTS


def reading(folder: Path, rounds: int) -> None:
    data = load(folder)
    arms = {
        "tfrecord package": timed(lambda: their_pass(folder)),
        "loading": timed(lambda: load(folder)),
        "shuffled pass": timed(lambda: one_pass(data)),
        "bare shuffled reads": timed(lambda: bare_reads(folder)),
    }
    from_disk = {name: cold(arm, folder) for name, arm in arms.items()}
    for title, timings in [("From the disk", from_disk), ("From the system's cache", arms)]:
        print(title)
        seconds = alternate(timings, rounds)
        for name, times in seconds.items():
            against = "" if name == "tfrecord package" else f"against it {ratio_of(seconds['tfrecord package'], times)}"
            print(f"  {name:20}{len(data.train) / statistics.median(times):10,.0f} segments/s    {against}")


class Waiting(Callback):
    """Notes the share of each epoch that passes outside its steps, the wait for the first batch included."""

    def __init__(self) -> None:
        self.shares: list[float] = []

    def before_train(self) -> None:
        self.started, self.working = now(), 0.0

    def before_batch(self) -> None:
        self.working -= now()

    def after_batch(self) -> None:
        self.working += now()

    def after_train(self) -> None:
        self.shares.append(1 - self.working / (now() - self.started))


def epoch(data: Data, waiting: Waiting) -> Arm:
    model = invlab.build_model("samplecnn", input_shape=data.train.shape, n_classes=TAGS, width=WIDTH)
    learn = invlab.learner(data, model, batch_size=BATCH, cbs=[waiting])
    learn.remove_cb(learn.progress).logger = lambda row: None
    return timed(lambda: learn.fit(1))


def training(folder: Path, rounds: int) -> None:
    waiting = Waiting()
    arms = {
        "streaming": cold(epoch(load(folder), waiting), folder),
        "in memory": epoch(load(folder, "4GiB"), Waiting()),
    }
    seconds, shares = alternate(arms, rounds), waiting.shares[1:]
    print(
        f"\nsamplecnn of width {WIDTH}: {SHARDS * SEGMENTS / statistics.median(seconds['streaming']):,.0f} segments/s"
    )
    print(f"waiting for shards: {statistics.median(shares):.1%} of the time, and at most {max(shares):.1%}")
    print(f"time of an epoch, against data in memory: {ratio_of(seconds['streaming'], seconds['in memory'])}")


def peak_memory(folder: Path) -> float:
    """The most MiB that this process holds while it loads shards and streams two passes over them."""
    data = load(folder)
    for _ in range(2):
        one_pass(data)
    return resident(peak=True)


def main(rounds: int) -> None:
    print(f"{describe_device(DEVICE)}; torch {torch.__version__}; medians of {rounds} rounds")
    print(
        f"{SHARDS} shards of {SEGMENTS} segments of {LENGTH:,} samples, batches of {BATCH}, streaming within {BUDGET}"
    )
    with TemporaryDirectory() as place:
        folder = write(Path(place, "usual"), SHARDS)
        reading(folder, rounds)
        training(folder, rounds)
        if sys.platform == "linux":
            usual, large = apart(peak_memory, folder), apart(peak_memory, write(Path(place, "large"), 10 * SHARDS))
            print(f"\npeak memory: {usual:.0f} MiB, and {large:.0f} MiB for ten times the shards: {large / usual:.2f}")
