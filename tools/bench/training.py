"""Time All-CNN training steps against plain PyTorch."""

import os
import statistics
import sys
from collections.abc import Callable
from unittest.mock import patch

import torch
from fastai.callback.core import Callback
from fastai.learner import Learner
from torch import Tensor, nn
from torch.nn import functional as F

import invlab
from invlab.base.devices import describe_device, pick_device, reusing_memory
from invlab.base.precision import Precision, kernels, pick_precision, uses_tf32

from .memory import apart, held
from .timing import Arm, alternate, now, ratio_of

SOURCES, VIEWS, WEIGHT = 16, 8, 0.1
BATCH, DEVICE = SOURCES * VIEWS, pick_device()
WARM, STEPS = (2, 4) if DEVICE.type == "cpu" else (10, 100)  # in each round, some steps settle memory and are not timed


def allcnn() -> nn.Module:
    return invlab.build_model("allcnn", input_shape=(3, 32, 32), n_classes=10, width=96)


class Stopwatch(Callback):
    def after_batch(self) -> None:
        if self.learn.iter == WARM - 1:
            self.started = now()

    def after_train(self) -> None:
        self.seconds = now() - self.started


def steps_of(learn: Learner) -> Arm:
    """An arm that trains for an epoch, and times the steps after the first few."""
    learn.remove_cb(learn.progress).logger = lambda row: None

    def run() -> float:
        learn.fit(1, cbs=(stopwatch := Stopwatch()))
        return stopwatch.seconds

    return run


def settled(step: Callable[[], object], count: int) -> float:
    """The seconds of `count` steps of a loop of one's own, after the first few."""
    for _ in range(WARM):
        step()
    started = now()
    for _ in range(count):
        step()
    return now() - started


def ours(precision: Precision, weight: float, compile: bool = False) -> Arm:
    """The whole path in fastai's loop: reading, augmentation, forward, losses, backward and update."""
    images = torch.randint(256, ((WARM + STEPS) * BATCH, 3, 32, 32), dtype=torch.uint8)
    data = invlab.load_data((images, torch.arange(len(images)) % 10), valid="none")
    objectives = [invlab.LayerInvariance(weight)] if weight else []
    learn = invlab.learner(
        data, allcnn(), augment="heavier", views=VIEWS, cbs=objectives, precision=precision, compile=compile
    )
    return steps_of(learn)


def plain() -> Arm:
    """Float32, the default layout and a Gram matrix for each layer. Its views are ready-made, which favours it."""
    model = allcnn().to(DEVICE)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9)
    x, source = torch.rand(BATCH, 3, 32, 32, device=DEVICE), torch.arange(BATCH, device=DEVICE) // VIEWS
    pairs = torch.ones(BATCH, BATCH, device=DEVICE).triu(1)
    same = pairs * (source[:, None] == source)
    shares = torch.logspace(0, 1, 9, device=DEVICE) / torch.logspace(0, 1, 9).sum()

    def ratio(z: Tensor) -> Tensor:
        gram = z.flatten(1) @ z.flatten(1).T
        distances = gram.diag()[:, None] + gram.diag() - 2 * gram
        return ((distances * same).sum() / same.sum()) / ((distances * pairs).sum() / pairs.sum())

    def step() -> None:
        z, ratios = x, []
        for layer in model.children():
            z = layer(z)
            ratios += [ratio(z)] if isinstance(layer, nn.ReLU) else []
        invariance = (shares * torch.stack(ratios)).sum()
        ((1 - WEIGHT) * F.cross_entropy(z, source % 10) + WEIGHT * invariance).backward()
        optimizer.step()
        optimizer.zero_grad()

    return lambda: settled(step, STEPS)


def bare(precision: Precision) -> Arm:
    """No loss and no library: our precision, layout, kernels and reuse of memory, on ready tensors."""
    model, dtype = allcnn().to(DEVICE, memory_format=torch.channels_last), pick_precision(precision, DEVICE)  # type: ignore[call-overload]
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9, fused=DEVICE.type == "cuda")
    x = torch.rand(BATCH, 3, 32, 32, device=DEVICE).contiguous(memory_format=torch.channels_last)
    y = torch.arange(BATCH, device=DEVICE) % 10

    def step() -> None:
        with torch.autocast(DEVICE.type, dtype, enabled=dtype != torch.float32):
            loss = F.cross_entropy(model(x), y)
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()

    def run() -> float:
        with reusing_memory(DEVICE.type == "cpu"), kernels(tf32=uses_tf32(precision, DEVICE), tuned=True):
            return settled(step, STEPS)

    return run


def memory_of(weight: float) -> float:
    """The most MiB that some steps add to what the process held before them."""
    arm, before = ours("auto", weight), held(DEVICE)
    arm()
    return held(DEVICE, peak=True) - before


def compare_memory() -> None:
    """On a CPU, what is kept for reuse has gaps that differ from run to run, so it is also measured without reuse."""
    for what, repeats, variables in [("in use", 1, {"MALLOC_MMAP_THRESHOLD_": "65536"}), ("held", 3, {})]:
        with patch.dict(os.environ, variables):
            more, less = (sorted(round(apart(memory_of, weight)) for _ in range(repeats)) for weight in (WEIGHT, 0))
        ratio = statistics.median(more) / statistics.median(less)
        print(f"Peak MiB {what} by the steps: {more} with the loss, {less} without: {ratio:.2f}")


def compare_steps(rounds: int) -> None:
    native = str(pick_precision("auto", DEVICE)).removeprefix("torch.")
    precisions: dict[str, Precision] = {"float32": "float32", native: "auto"}
    peer = "plain float32, pair matrices"
    arms = {peer: plain()}
    for name, precision in precisions.items():
        arms |= {f"{name}, with the loss": ours(precision, WEIGHT), f"{name}, without": ours(precision, 0)}
    arms[f"{native}, a bare loop"] = bare("auto")
    for name, weight in [("with the loss", WEIGHT), ("without", 0)]:
        arms[f"compiled, {name}"] = ours("auto", weight, compile=True)
    seconds = alternate(arms, rounds)

    print(f"{describe_device(DEVICE)}; torch {torch.__version__}; medians of {rounds} rounds of {STEPS} steps")
    print(f"All-CNN, width 96, batch {BATCH} = {SOURCES} sources × {VIEWS} views\n")
    for name, times in seconds.items():
        step = statistics.median(times) / STEPS
        print(f"{name:30}{1000 * step:8.1f} ms a step{BATCH / step:8.0f} views/s")
    for name in [*precisions, "compiled"]:
        with_loss, without = seconds[f"{name}, with the loss"], seconds[f"{name}, without"]
        print(f"\n{name}: views/s against plain PyTorch    {ratio_of(seconds[peer], with_loss)}")
        print(f"{name}: time with the loss over without  {ratio_of(with_loss, without)}")
    with_loss, without, loop = (seconds[f"{native}, {arm}"] for arm in ("with the loss", "without", "a bare loop"))
    print(f"\n{native}: time without it over a bare loop  {ratio_of(without, loop)}")
    print(f"{native}: time compiled over uncompiled     {ratio_of(seconds['compiled, with the loss'], with_loss)}")


def main(rounds: int) -> None:
    compare_steps(rounds)
    if sys.platform == "linux":
        compare_memory()
