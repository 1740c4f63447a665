"""Time two-view augmentation and SimSiam's training step against lightly."""

import statistics

import torch
from lightly.loss import NegativeCosineSimilarity  # type: ignore[import-untyped]
from lightly.models.modules import SimSiamPredictionHead, SimSiamProjectionHead  # type: ignore[import-untyped]
from lightly.transforms.simsiam_transform import SimSiamTransform
from PIL import Image
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

import invlab
from invlab.augment.views import make_views
from invlab.base.devices import describe_device, pick_device, reusing_memory
from invlab.base.precision import Precision, pick_precision
from invlab.base.streams import stream
from invlab.callbacks.siamese import SimSiam
from invlab.models.preprocess import Normalize

from .timing import Arm, alternate, now, ratio_of, timed
from .training import WARM, Stopwatch, settled

DEVICE, CORES = pick_device(), torch.get_num_threads()
SOURCES, STEPS = (256, 20) if DEVICE.type == "cuda" else (16, 2)  # of a training step, and timed ones in a round
IMAGES, IMAGES_A_BATCH = 2048, 256  # for augmentation alone


def pictures(count: int) -> Tensor:
    return torch.randint(256, (count, 3, 32, 32), dtype=torch.uint8, generator=stream(0, "bench"))


class TwoViews(Dataset[object]):
    """lightly's transform, set to do what the scheme `simsiam` does, on decoded images."""

    def __init__(self, images: Tensor) -> None:
        self.images = [Image.fromarray(image.permute(1, 2, 0).numpy()) for image in images]
        self.transform = SimSiamTransform(input_size=32, gaussian_blur=0)

    def __len__(self) -> int:
        return len(self.images)

    def __getitem__(self, index: int) -> object:
        return self.transform(self.images[index])


def their_loader(images: Tensor, batch: int) -> DataLoader[object]:
    """A worker for each core that we use, started before the clock."""
    return DataLoader(TwoViews(images), batch, num_workers=CORES, persistent_workers=True)


def their_views(images: Tensor) -> Arm:
    loader = their_loader(images, IMAGES_A_BATCH)
    return timed(lambda: list(loader))


def our_views(images: Tensor) -> Arm:
    """From bytes to standardised views, like theirs, and on the CPU."""
    scheme, generator = invlab.augmentation("simsiam"), stream(0, "views")
    standardize = Normalize((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))

    def work() -> None:
        for batch in images.split(IMAGES_A_BATCH):
            standardize(make_views(batch / 255, torch.zeros(len(batch)), scheme, 2, generator=generator).x)

    return timed(work)


def resnet18(standardize: bool) -> nn.Module:
    return invlab.build_model("resnet18", input_shape=(3, 32, 32), n_classes=None, standardize=standardize)


def their_steps(images: Tensor) -> Arm:
    """A float32 loop over lightly's parts, as it documents. Its workers get ahead of the clock, which favours it."""
    projector = SimSiamProjectionHead(512, 2048, 2048)
    del projector.layers[3:6]  # the second hidden layer, which the recipe for CIFAR does not have
    encoder = nn.Sequential(resnet18(standardize=False), projector).to(DEVICE)
    predictor, distance = SimSiamPredictionHead(2048, 512, 2048).to(DEVICE), NegativeCosineSimilarity()
    optimizer = torch.optim.SGD([*encoder.parameters(), *predictor.parameters()], lr=0.01, momentum=0.9)
    loader = their_loader(images, SOURCES)

    def run() -> float:
        for step, views in enumerate(loader, 1):
            first, second = (encoder(view.to(DEVICE)) for view in views)
            loss = distance(first.detach(), predictor(second)) + distance(second.detach(), predictor(first))
            (loss / 2).backward()
            optimizer.step()
            optimizer.zero_grad()
            if step == WARM:  # the clock waits for a GPU, so it is not read at every step
                started = now()
        return now() - started

    return run


def our_steps(images: Tensor, precision: Precision) -> Arm:
    """The whole path in fastai's loop: reading, augmentation, forward, loss, collapse measures, backward and update."""
    data = invlab.load_data((images.repeat(2, 1, 1, 1), None), valid="none")  # an epoch counts views
    learn = invlab.learner(
        data, resnet18(True), augment="simsiam", views=2, batch_size=2 * SOURCES, cbs=[SimSiam()], precision=precision
    )
    learn.remove_cb(learn.progress).logger = lambda row: None

    def run() -> float:
        learn.fit(1, cbs=(stopwatch := Stopwatch()))
        return stopwatch.seconds

    return run


def network_alone() -> Arm:
    """The most that any float32 step could reach: the network's two passes on ready views, and nothing else."""
    network = resnet18(standardize=False).to(DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]
    x = torch.rand(2 * SOURCES, 3, 32, 32, device=DEVICE).contiguous(memory_format=torch.channels_last)

    def step() -> None:
        network(x).square().sum().backward()
        network.zero_grad()

    def run() -> float:
        with reusing_memory(DEVICE.type == "cpu"):
            return settled(step, STEPS)

    return run


def report(seconds: dict[str, list[float]], views: int) -> None:
    for name, times in seconds.items():
        against = "" if name == "lightly" else f"    against lightly {ratio_of(seconds['lightly'], times)}"
        print(f"{name:20}{views / statistics.median(times):10,.1f} views/s{against}")


def main(rounds: int) -> None:
    print(f"{describe_device(DEVICE)}; torch {torch.__version__}; medians of {rounds} rounds")
    print(f"\nTwo views of 32-pixel images, {IMAGES_A_BATCH} images a batch, on the CPU; cores: {CORES}")
    images = pictures(IMAGES)
    report(alternate({"lightly": their_views(images), "invlab": our_views(images)}, rounds), 2 * IMAGES)

    print(f"\nSimSiam steps with ResNet-18 and heads of 2,048, {SOURCES} sources × 2 views")
    images, native = pictures((WARM + STEPS) * SOURCES), str(pick_precision("auto", DEVICE)).removeprefix("torch.")
    precisions: dict[str, Precision] = {native: "auto", "float32": "float32"}
    arms = {f"invlab, {name}": our_steps(images, precision) for name, precision in precisions.items()}
    arms["the network alone"] = network_alone()
    report(alternate({"lightly": their_steps(images)} | arms, rounds), 2 * SOURCES * STEPS)
