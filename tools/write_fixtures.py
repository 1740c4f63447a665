"""Write the runs, studies and converted data of a release, with a record of what later versions must make of them.

Run it once for each release, with that release installed:

    python tools/write_fixtures.py nbs/tests/fixtures/RELEASE.tar.xz

It imports public names only. nbs/tests/releases.ipynb describes the archive and tests it.
"""

import contextlib
import json
import shutil
import signal
import subprocess
import sys
import tarfile
import wave
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray
from PIL import Image
from torch.optim.optimizer import register_optimizer_step_post_hook

import invlab

PLACEHOLDER = "/FIXTURES"  # stands for the folder's own path in its text files

BASE = {
    "data": {"source": "data/images.npz"},
    "augment": {"scheme": "heavier", "views": 2},
    "model": {"name": "mlp", "widths": [8, 8], "preprocess": {"feature_center": True}},
    "optimizer": {"lr": 0.05},
    "checkpoints": {"keep": 1},
    "train": {"steps": 8, "batch_size": 12, "validate_every": 3, "precision": "float32", "device": "cpu"},
}
PLAIN = {"augment": {"scheme": "none", "views": 1}}
SERIES_MODEL = {"name": "spatial_temporal", "spatial": [2], "temporal": [3], "temporal_kernel": 3, "temporal_stride": 2}
CLIPS = {"source": "data/clips", "pattern": "{label}_{take}", "segment": 81}
ATTACK = {"eps": 0.1, "steps": 2}
MONITORS = {
    "distances": {},
    "weight_change": {},
    "profile": {"samples": 6},
    "activations": {"per_class": 1, "every": 4},
    "rdms": {"per_class": 2, "every": 4},
    "embedding": {"layer": "dense2relu", "k": 3},
    "attacks": {"per_class": 1, "every": 8, "attacks": {"pgd": ATTACK}},
    "tensorboard": {"every": 2, "graph": False},
}

# Overrides of BASE.
RUNS: dict[str, dict[str, Any]] = {
    "supervised": {"optimizer": {"name": "adamw", "lr": 0.01}, "schedule": {"name": "cosine", "warmup": 2}},
    "invariance": {"objectives.invariance": {"weight": 0.3, "schedule": {"fade_in": 0.8}}, "train.valid_views": 2},
    "class_invariance": {"objectives.class_invariance": {"weight": 0.3}, "optimizer.nesterov": True},
    "adversarial": {"objectives.adversarial": ATTACK},
    "attack_views": {"objectives": {"attack_views": ATTACK, "invariance": {"weight": 0.3}}},
    "critic": PLAIN
    | {"objectives.critic": {"widths": [4], "warmup": 1, "steps": 2, "lr": 0.02, "confidence": "running"}},
    "barlow_twins": {"objectives.barlow_twins": {"widths": [4, 4]}, "optimizer.lr": 0.005},
    "simsiam": {"objectives.simsiam": {"widths": [6, 6], "predictor": 6}, "optimizer.lr": 0.005},
    "vicreg": {"objectives.vicreg": {"widths": [4, 4]}, "optimizer.lr": 0.001},
    "simclr": {"objectives.simclr": {"widths": [6, 4]}, "optimizer.lr": 0.005},
    "byol": {"objectives.byol": {"widths": [6, 4], "predictor": 6, "momentum": 0.5}, "optimizer.lr": 0.005},
    "own_objective": {"objectives.drift": {}},
    "monitors": {"monitors": MONITORS, "objectives.invariance": {}},
    "plateau": {
        "plateau": {"patience": 4, "min_delta": 100, "stages": 3, "factor": 0.5, "fresh": True},
        "schedule": {"name": "inverse_time", "decay": 0.1},
        "best": {"metric": "valid_loss", "mode": "max"},  # so that the best is early, and only the checkpoint has it
        "train.steps": 20,
        "train.validate_every": 2,
    },
    "convolutional": {"model": {"name": "allcnn", "width": 2, "depth": "shallower", "dropout": 0.2}},
    "float16": {"train.precision": "float16"},
    "started": {"start.run": "finished/supervised", "seed": 1},
    "fraction": {"data.fraction": 0.5, "data.seed": 3},
    "subjects": PLAIN | {"data.source": "data/subjects.csv"},
    "copies": PLAIN | {"data.source": "data/copies.npz", "data.valid": 0.3},
    "minus_one": PLAIN | {"data.source": "data/minus_one.npz"},
    "windows": PLAIN | {"data": {"source": "data/recording.csv", "window": 8, "stride": 4}},
    "identities": {"data.source": "converted/identities.h5", "augment.scheme": "none", "objectives.invariance": {}},
    "tags": PLAIN | {"data.source": "converted/tags.h5", "train.metrics": ["roc_auc"]},
    "segments": {"data": CLIPS, "augment.scheme": {"gain": {}, "polarity": {}}},
    "samplecnn": PLAIN | {"data": CLIPS, "model": {"name": "samplecnn", "width": 2, "block": "basic"}},
    "time_transforms": {"data.source": "converted/groups.h5", "augment.scheme": "series", "model": SERIES_MODEL},
}
CONVERSIONS = {
    "images": ["data/images.npz"],
    "groups": ["data/series.npz", "group=person"],
    "identities": ["data/series.npz", "identity=gesture"],
    "clips": ["data/clips", "pattern={label}_{take}", "y=label", "segment=81"],
    "tags": ["data/tags.csv", "segment=81"],
}
SUITE = {"measures": {"accuracy": {"metrics": ["accuracy", "loss"]}, "class_accuracy": {}, "profile": {"draws": 2}}}
WIDE_SUITE = {
    "measures": {
        **{name: {} for name in ("class_accuracy", "confusion", "profile", "class_scores", "activations", "cka")},
        "accuracy": {"metrics": ["accuracy", "loss"], "save": True},
        "untrained": {"measure": "profile", "untrained": True},
        "augmented_accuracy": {"repetitions": 2},
        "knn": {"k": 3},
        "probe": {},
        "curves": {"transformations": {"rotation": [0, 30]}},
        "ablation": {"fractions": [0.5], "repetitions": 2},
        "robustness": {"attacks": {"pgd": ATTACK}, "save": True},
    }
}
SUITES: dict[str, Any] = {
    "monitors": WIDE_SUITE,
    "tags": {"measures": ["auc"]},
    "byol": {"measures": {"pretext_loss": {"sources": 6}, "knn": {"k": 3}}},
}
NEW_FILES = {"supervised": "data/new.png", "segments": "data/clips/low_0.wav", "tags": "data/clips/high_1.wav"}
STUDY = {
    "base": BASE,
    "variants": {"control": {}, "loss": {"objectives.invariance.weight": 0.3}},
    "seeds": [0, 1],
    "evaluate": SUITE,
}

OWN_PARTS = """\
import torch

import invlab


@invlab.register("objective", "drift")
class Drift(invlab.Objective):
    shares_weight, weight, mean = True, 0.2, torch.zeros(3)

    def terms(self, batch, outputs):
        if self.learn.training:
            self.mean = (self.mean + outputs.prediction.detach().mean(0)) / 2
        return {"drift": (outputs.prediction + self.mean).square().mean()}

    def state_dict(self):
        return {"mean": self.mean}

    def load_state_dict(self, state):
        self.mean = state["mean"]
"""


def write_clip(path: Path, signal: NDArray[Any]) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes((signal * 32767).astype("<i2").tobytes())


def write_sources(folder: Path) -> None:
    "Tiny data sets whose classes differ a little."
    (folder / "clips").mkdir(parents=True)
    random, y = np.random.default_rng(0), np.arange(60) % 3
    images = (random.integers(0, 160, (60, 6, 6, 1)) + 40 * y.reshape(-1, 1, 1, 1)).astype("uint8")
    Image.fromarray(images[-1, :, :, 0]).save(folder / "new.png")
    names = ["cat", "dog", "éland"]
    np.savez(
        folder / "images.npz", x_train=images[:48], y_train=y[:48], x_test=images[48:], y_test=y[48:], classes=names
    )

    vectors = (random.normal(size=(60, 4)) + y[:, None]).round(2).astype("float32")
    table = pd.DataFrame(vectors, columns=list("abcd"))
    table.assign(subject=[f"s{row // 6}" for row in range(60)], label=y).to_csv(folder / "subjects.csv", index=False)
    np.savez(folder / "copies.npz", x=np.tile(vectors[:30], (2, 1)), y=y)
    np.savez(folder / "minus_one.npz", x=vectors, y=np.where(np.arange(60) % 5, y, -1))

    activity = np.arange(240) // 10 % 2
    recording = pd.DataFrame((random.normal(size=(240, 2)) + activity[:, None]).round(2), columns=["left", "right"])
    recording.assign(label=activity).to_csv(folder / "recording.csv", index=False)
    series = (random.normal(size=(60, 2, 12)) + y.reshape(-1, 1, 1)).astype("float32")
    np.savez(folder / "series.npz", x=series, y=y, person=np.arange(60) // 6, gesture=np.arange(60) % 30)

    clips = [f"clips/{('low', 'high')[number % 2]}_{number}.wav" for number in range(20)]
    for number, clip in enumerate(clips):
        tone = 0.5 * np.sin(np.arange(170 + 81 * (number % 3 == 0)) * (0.3 + number % 2))
        write_clip(folder / clip, tone + random.uniform(-0.2, 0.2, len(tone)))
    tags = {"high": np.arange(20) % 2, "long": (np.arange(20) % 3 == 0) * 1, "early": (np.arange(20) < 12) * 1}
    splits = ["train"] * 6 + ["valid"] * 3 + ["train"] * 8 + ["valid"] * 3
    pd.DataFrame({"path": clips, "split": splits} | tags).to_csv(folder / "tags.csv", index=False)


def describe_split(split: Any) -> dict[str, Any]:
    "A split's ids and labels, and for each sample a number that depends on all its values and their order."
    x, y = split.read(slice(None))
    checksums = x.flatten(1).double() @ torch.arange(1, x[0].numel() + 1).double().cos()
    return {
        "ids": [str(each) for each in split.ids],
        "rows": split.rows.tolist(),
        "labels": y.tolist(),
        "shape": list(x.shape[1:]),
        "checksums": checksums.round(decimals=6).tolist(),
    }


def describe_data(source: str, **options: Any) -> dict[str, Any]:
    data = invlab.load_data(source, **options)
    splits = {role: getattr(data, role) for role in ("train", "valid", "test")}
    described = {role: describe_split(split) for role, split in splits.items() if split is not None}
    return {"classes": data.classes, "splits": described}


def describe_converted(file: str) -> dict[str, Any]:
    "All that the file holds: `valid=none` leaves it unsplit unless it has a validation split of its own."
    options = {} if "tags" in file else {"valid": "none"}
    train = invlab.load_data(file, **options).train
    units = {name: getattr(train, name) for name in ("groups", "identities", "clips")}
    present = {name: numbers.tolist() for name, numbers in units.items() if numbers is not None}
    return describe_data(file, **options) | {"options": options, "rate": train.rate, "units": present}


def describe_progress(run: invlab.Run) -> dict[str, Any]:
    return {"state": run.state, "history": run.history.to_dict("list"), "steps": run.steps.to_dict("list")}


def describe_run(run: invlab.Run, interrupted: invlab.Run) -> dict[str, Any]:
    config = run.config.model_dump(mode="json")
    data = describe_data(**config["data"])
    shape = data["splits"]["train"]["shape"]
    inputs = torch.arange(2 * np.prod(shape)).double().sin().abs().float().reshape(2, *shape)
    new_files = [file for name, file in NEW_FILES.items() if name == run.path.name]
    return data | {
        "config": config,
        "finished": describe_progress(run),
        "interrupted": describe_progress(interrupted),
        "results": run.results.to_dict("list"),
        "outputs": run.model()(inputs).tolist(),
        "predictions": {file: invlab.predict(run, file).to_dict("list") for file in new_files},
    }


def describe_study(study: invlab.Study) -> dict[str, Any]:
    seeds = {variant: [run.config.seed for run in runs] for variant, runs in study.runs.items()}
    return {"config": STUDY, "seeds": seeds, "table": study.table.to_dict("list")}


@contextlib.contextmanager
def counting_updates(stop_at: int | None = None) -> Iterator[list[None]]:
    "Count the updates of all optimisers, and press Ctrl-C during one of them."
    updates: list[None] = []

    def count(*_: Any) -> None:
        updates.append(None)
        if len(updates) == stop_at:
            signal.raise_signal(signal.SIGINT)

    with register_optimizer_step_post_hook(count), contextlib.suppress(KeyboardInterrupt):
        yield updates


def write_twice(train: Callable[..., Any], name: str, share: float) -> None:
    "Train to the end, and again until a `share` of the updates is done."
    with counting_updates() as updates:
        train(out=f"finished/{name}", progress=False)
    with counting_updates(stop_at=round(share * len(updates))):
        train(out=f"interrupted/{name}", progress=False)


def record(kind: str, name: str, description: dict[str, Any]) -> None:
    (folder := Path("expected", kind)).mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.json").write_text(json.dumps(description, separators=(",", ":")) + "\n", encoding="utf-8")


def write_all() -> None:
    write_sources(Path("data"))
    Path("own_parts.py").write_text(OWN_PARTS, encoding="utf-8")
    import_module("own_parts")

    Path("converted").mkdir()
    for name, (source, *options) in CONVERSIONS.items():
        file = f"converted/{name}.h5"
        subprocess.run([sys.executable, "-m", "invlab", "data", "convert", source, file, *options], check=True)
        record("converted", name, describe_converted(file))

    for name, overrides in RUNS.items():
        print(name, flush=True)
        write_twice(partial(invlab.train, BASE, overrides), name, share=5 / 8)  # between two validations
        invlab.evaluate(f"finished/{name}", SUITES.get(name, SUITE))
        record("runs", name, describe_run(invlab.Run(f"finished/{name}"), invlab.Run(f"interrupted/{name}")))

    write_twice(partial(invlab.study, STUDY), "study", share=21 / 32)  # two runs done, one begun, one waiting
    record("studies", "finished", describe_study(invlab.Study("finished/study")))
    record("studies", "interrupted", describe_study(invlab.Study("interrupted/study")))


def make_portable(folder: Path) -> None:
    "Take the path of `folder` out of its files, and remove what is made again on demand."
    for file in [*folder.rglob(".*lock"), *folder.rglob("report.html")]:
        file.unlink()
    shutil.rmtree(folder / "__pycache__", ignore_errors=True)
    for file in folder.rglob("*.*"):
        if file.suffix in (".yaml", ".json", ".csv", ".txt"):
            file.write_bytes(file.read_bytes().replace(bytes(folder), PLACEHOLDER.encode()))
        if bytes(folder) in file.read_bytes():
            sys.exit(f"{file} holds the path of its folder.")


def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


def main() -> None:
    if (target := Path(sys.argv[1])).exists():
        sys.exit(f"{target} exists, and stands for files on users' disks. Name a new archive.")
    print(f"Writing with {invlab.__file__}")
    torch.set_num_threads(1)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
    sys.orig_argv = ["python", "tools/write_fixtures.py"]  # which runs record
    with TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        sys.path.insert(0, str(folder))
        with contextlib.chdir(folder), patch("socket.gethostname", return_value="host"):  # which TensorBoard records
            write_all()
        make_portable(folder)
        with tarfile.open(target, "x:xz") as archive:
            archive.add(folder, ".", filter=anonymous)


if __name__ == "__main__":
    main()
