"""Time All-CNN training steps against plain PyTorch."""

import statistics

import torch
from fastai.callback.core import Callback
from torch import Tensor, nn
from torch.nn import functional as F

import invlab
from invlab.base.device import Precision, describe_device, pick_device, pick_precision

from .timing import Arm, alternate, now, ratio_of

SOURCES, VIEWS, WEIGHT = 16, 8, 0.1
WARM, STEPS = 2, 4  # in each round, every arm takes some steps to settle its memory before the timed ones
BATCH, DEVICE = SOURCES * VIEWS, pick_device()


def allcnn() -> nn.Module:
    return invlab.build_model("allcnn", input_shape=(3, 32, 32), n_classes=10, width=96)


class Stopwatch(Callback):
    def after_batch(self) -> None:
        if self.learn.iter == WARM - 1:
            self.started = now()

    def after_train(self) -> None:
        self.seconds = now() - self.started


def ours(precision: Precision, weight: float) -> Arm:
    """The whole path in fastai's loop: reading, augmentation, forward, losses, backward and update."""
    images = torch.randint(256, ((WARM + STEPS) * BATCH, 3, 32, 32), dtype=torch.uint8)
    data = invlab.load_data((images, torch.arange(len(images)) % 10), valid="none")
    objectives = [invlab.LayerInvariance(weight)] if weight else []
    learn = invlab.learner(data, allcnn(), augment="heavier", views=VIEWS, cbs=objectives, precision=precision)
    learn.remove_cb(learn.progress).logger = lambda row: None

    def run() -> float:
        learn.fit(1, cbs=(stopwatch := Stopwatch()))
        return stopwatch.seconds

    return run


def plain() -> Arm:
    """Float32, the default layout and a Gram matrix for each layer. Its views are ready-made, which favours it."""
    model = allcnn().to(DEVICE)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9)
    x, source = torch.rand(BATCH, 3, 32, 32, device=DEVICE), torch.arange(BATCH, device=DEVICE) // VIEWS
    pairs = torch.ones(BATCH, BATCH, device=DEVICE).triu(1)
    same = pairs * (source[:, None] == source)
    shares = torch.logspace(0, 1, 9) / torch.logspace(0, 1, 9).sum()

    def ratio(z: Tensor) -> Tensor:
        gram = z.flatten(1) @ z.flatten(1).T
        distances = gram.diag()[:, None] + gram.diag() - 2 * gram
        return ((distances * same).sum() / same.sum()) / ((distances * pairs).sum() / pairs.sum())

    def run(steps: int) -> float:
        started = now()
        for _ in range(steps):
            z, ratios = x, []
            for layer in model.children():
                z = layer(z)
                ratios += [ratio(z)] if isinstance(layer, nn.ReLU) else []
            invariance = (shares.to(DEVICE) * torch.stack(ratios)).sum()
            ((1 - WEIGHT) * F.cross_entropy(z, source % 10) + WEIGHT * invariance).backward()
            optimizer.step()
            optimizer.zero_grad()
        return now() - started

    return lambda: [run(WARM), run(STEPS)][1]


def main(rounds: int) -> None:
    native = str(pick_precision("auto", DEVICE)).removeprefix("torch.")
    precisions: dict[str, Precision] = {native: "auto", "float32": "float32"}
    peer = "plain float32, pair matrices"
    arms = {peer: plain()}
    for name, precision in precisions.items():
        arms |= {f"{name}, with the loss": ours(precision, WEIGHT), f"{name}, without": ours(precision, 0)}
    seconds = alternate(arms, rounds)

    print(f"{describe_device(DEVICE)}; torch {torch.__version__}; medians of {rounds} rounds of {STEPS} steps")
    print(f"All-CNN, width 96, batch {BATCH} = {SOURCES} sources × {VIEWS} views\n")
    for name, times in seconds.items():
        step = statistics.median(times) / STEPS
        print(f"{name:30}{1000 * step:8.0f} ms a step{BATCH / step:8.0f} views/s")
    for name in precisions:
        with_loss, without = seconds[f"{name}, with the loss"], seconds[f"{name}, without"]
        print(f"\n{name}: views/s against plain PyTorch    {ratio_of(seconds[peer], with_loss)}")
        print(f"{name}: time with the loss over without  {ratio_of(with_loss, without)}")
