"""Time attacks against foolbox's and torchattacks', with their strength beside the time."""

import statistics
from collections.abc import Callable, Mapping
from functools import partial
from importlib.util import find_spec
from typing import Any

import foolbox
import torch
from torch import Tensor, nn
from torch.nn import functional as F

import invlab
from invlab.attacks.attack import attack
from invlab.attacks.problem import length
from invlab.base.devices import describe_device, pick_device
from invlab.base.precision import kernels

from .timing import alternate, ratio_of, timed

SIDE, SAMPLES, FEW = 16, 256, 48
EPS, STEPS = 0.08, 40
Examples = Callable[[], Tensor]


def trained(device: torch.device) -> tuple[nn.Module, Tensor, Tensor]:
    """A small convolutional network for enlarged digits, and test samples that it classifies correctly."""
    torch.manual_seed(0)
    digits = invlab.load_data("digits")
    assert digits.test is not None
    (x, y), (test_x, test_y) = (
        [part.to(device) for part in split.read(slice(None))] for split in (digits.train, digits.test)
    )
    x, test_x = (F.interpolate(images, SIDE, mode="bilinear").clamp(0, 1) for images in (x, test_x))
    layers = nn.Conv2d(1, 16, 3, 2, 1), nn.ReLU(), nn.Conv2d(16, 32, 3, 2, 1), nn.ReLU(), nn.Flatten()
    model = nn.Sequential(*layers, nn.Linear(2 * SIDE**2, 10)).to(device)
    optimizer = torch.optim.Adam(model.parameters(), 0.01)
    for rows in torch.randint(len(x), (300, 64)):
        optimizer.zero_grad()
        F.cross_entropy(model(x[rows]), y[rows]).backward()
        optimizer.step()
    correct = model.eval().requires_grad_(False)(test_x).argmax(1) == test_y
    return model, test_x[correct][:SAMPLES], test_y[correct][:SAMPLES]


def compare(title: str, arms: Mapping[str, Examples], strength: Callable[[Tensor], str], rounds: int) -> None:
    """Print each arm's time and strength, and the ratio of each of our arms to each peer."""
    examples: dict[str, Tensor] = {}

    def keep(name: str) -> None:
        with kernels():  # true float32 for the peers too
            examples[name] = arms[name]()

    seconds = alternate({name: timed(partial(keep, name)) for name in arms}, rounds)
    print(title)
    for name, times in seconds.items():
        print(f"  {name:24}{statistics.median(times):7.3f} s   {strength(examples[name])}")
    ours = [name for name in arms if name.startswith("invlab")]
    for name, peer in ((name, peer) for name in ours for peer in arms if peer not in ours):
        print(f"  {name} / {peer}: {ratio_of(seconds[name], seconds[peer])}")


def main(rounds: int) -> None:
    model, x, y = trained(device := pick_device())
    peer = foolbox.PyTorchModel(model, (0, 1), device)
    print(f"{describe_device(device)}; a network of two convolutions on {SIDE}×{SIDE} digits")

    def ours(name: str, count: int = SAMPLES, **options: Any) -> Examples:
        return lambda: attack(model, x[:count], y[:count], name, **options).inputs

    def theirs(rival: foolbox.Attack, count: int = SAMPLES, eps: float | None = None) -> Examples:
        return lambda: rival(peer, x[:count], y[:count], epsilons=eps)[1]

    def accuracy(examples: Tensor) -> str:
        return f"accuracy {(model(examples).argmax(1) == y).float().mean():.1%}"

    def distance(examples: Tensor) -> str:
        success = model(examples).argmax(1) != y[: len(examples)]
        distances = length(examples - x[: len(examples)]).where(success, torch.inf)
        return f"success {success.float().mean():.1%}, median L2 {distances.median():.4f}"

    size = 2.5 * EPS / STEPS
    arms = {
        "invlab": ours("pgd", eps=EPS, steps=STEPS),
        "invlab, no early stop": ours("pgd", eps=EPS, steps=STEPS, early_stop=False),
        "foolbox": theirs(foolbox.attacks.LinfPGD(abs_stepsize=size, steps=STEPS), eps=EPS),
    }
    if find_spec("torchattacks"):
        from torchattacks import PGD

        arms["torchattacks"] = partial(PGD(model, eps=EPS, alpha=size, steps=STEPS), x, y)
    else:
        print("Skipping torchattacks. It pins an old `requests`, so get it with `pip install --no-deps torchattacks`.")
    compare(f"PGD, {STEPS} steps at ε = {EPS}, {len(x)} samples (target: at most 1)", arms, accuracy, rounds)

    arms = {"invlab": ours("deepfool"), "foolbox": theirs(foolbox.attacks.L2DeepFoolAttack())}
    compare(f"DeepFool, {len(x)} samples (target: at most 0.5)", arms, distance, rounds)

    arms = {
        "invlab": ours("carlini_wagner", FEW),
        "foolbox": theirs(foolbox.attacks.L2CarliniWagnerAttack(9, 1000), FEW),
    }
    title = f"Carlini–Wagner, 9 searches of 1,000 steps, {FEW} samples (target: at most 0.5)"
    compare(title, arms, distance, min(rounds, 3))
