"""Prove that this checkout trains the same weights as a git revision, bit for bit, and measures the same numbers.

Bits differ between processors, so nothing is stored: both versions run here, through the public names alone.
"""

import hashlib
import io
import json
import math
import os
import subprocess
import sys
import tarfile
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

import invlab

IMAGES = {
    "data": {"source": "digits"},
    "augment": {"scheme": "heavier", "views": 2},
    "model": {"name": "allcnn", "width": 4, "dropout": True},
    "train": {"steps": 6, "batch_size": 32, "validate_every": 3, "precision": "float32"},
}
SERIES = IMAGES | {
    "data": {"source": "series.npz"},
    "augment": {"scheme": "series", "views": 2},
    "model": {"name": "mlp", "widths": [8]},
}
HEAD = {"widths": [16, 16]}
OBJECTIVES: dict[str, dict[str, Any]] = {
    "supervised": {"supervised": {}},
    "invariance": {"invariance": {}},
    "class_invariance": {"invariance": {"relative_to": "class"}, "class_invariance": {}},
    "adversarial": {"supervised": {}, "adversarial": {"steps": 2}},
    "attack_views": {"attack_views": {"steps": 2, "norm": "l2"}, "invariance": {}},
    "critic": {"supervised": {}, "critic": {"widths": [16], "warmup": None, "steps": 2, "candidates": 2}},
    "barlow_twins": {"supervised": {}, "barlow_twins": HEAD},
    **{name: {name: HEAD} for name in ("simsiam", "vicreg", "simclr", "byol")},
}
CONFIGS = {name: IMAGES | {"objectives": objectives} for name, objectives in OBJECTIVES.items()} | {
    "bfloat16": IMAGES | {"objectives": {"invariance": {}}, "train": {"steps": 4, "precision": "bfloat16"}},
    "adam": IMAGES | {"optimizer": {"name": "adamw"}, "schedule": {"name": "one_cycle"}},
    "resnet": IMAGES | {"model": {"name": "resnet18"}, "train": {"steps": 1, "batch_size": 8, "precision": "float32"}},
    "series": SERIES | {"objectives": {"invariance": {}}},
    "tags": SERIES | {"data": {"source": "series.npz", "y": "moods"}},
    "outputs": SERIES | {"data": {"source": "series.npz", "outputs": ["labels", "moods"]}},
}
PREDICTIONS = ["accuracy", "class_accuracy", "confusion", "auc", "augmented_accuracy", "curves", "profile"]
LAYERS = ["class_scores", "ablation", "activations", "knn", "probe", "cka"]
ATTACKS = {"samples": 8, "attacks": {"fgsm": {}, "pgd": {"steps": 3}, "deepfool": {"steps": 3}}}
SUITES: dict[str, dict[str, Any]] = {
    "invariance": {name: {} for name in PREDICTIONS + LAYERS} | {"robustness": ATTACKS},
    "simsiam": {"pretext_loss": {"sources": 20}, "profile": {"untrained": True}},
    **{name: {measure: {} for measure in PREDICTIONS} for name in ("series", "tags", "outputs")},
}
PLACE = ["name", "metric", "layer", "condition", "strength", "class", "other", "repetition"]


def record() -> dict[str, Any]:
    "A digest of each run's weights, and each number of its results, for the invlab that is imported."
    random = np.random.default_rng(0)
    labels, moods = np.arange(150) % 3, random.random((150, 4)) < 0.4
    np.savez("series.npz", x=random.normal(size=(150, 2, 40)) + labels[:, None, None], labels=labels, moods=moods)
    numbers: dict[str, Any] = {}
    for name, config in CONFIGS.items():
        run = invlab.train(config, out=name, progress=False)
        weights = b"".join(tensor.numpy().tobytes() for tensor in run.model().state_dict().values())
        numbers[f"{name}: weights"] = hashlib.sha256(weights).hexdigest()[:16]
        if name in SUITES:
            suite = {"samples": 40, "layers": [1, -1], "measures": SUITES[name]}
            for row in invlab.evaluate(run, suite).dropna(subset="value").to_dict("records"):
                place = "/".join(str(row[column]) for column in PLACE)
                numbers[f"{name}: {place}"] = [row["value"], row["low"], row["high"]]
    return numbers


def recorded_by(package: Path) -> dict[str, Any]:
    environment = os.environ | {"PYTHONPATH": str(package), "OMP_NUM_THREADS": "1"}
    numbers: dict[str, Any] = json.loads(subprocess.check_output([sys.executable, __file__], env=environment))
    return numbers


def differs(before: Any, after: Any) -> bool:
    if not (isinstance(before, list) and isinstance(after, list)):
        return bool(before != after)
    pairs = [(old, new) for old, new in zip(before, after, strict=True) if not (math.isnan(old) and math.isnan(new))]
    return not all(math.isclose(old, new, rel_tol=1e-5, abs_tol=1e-6) for old, new in pairs)


def compare(before: dict[str, Any], after: dict[str, Any]) -> int:
    changed = [key for key in before | after if differs(before.get(key), after.get(key))]
    for key in changed[:30]:
        print(f"{key}: {before.get(key)} before, {after.get(key)} now")
    print(f"{len(changed)} differ, of {len(CONFIGS)} sets of weights and {len(before) - len(CONFIGS)} results.")
    return 1 if changed else 0


def main() -> int:
    with TemporaryDirectory() as scratch:
        if len(sys.argv) == 1:
            os.chdir(scratch)
            warnings.simplefilter("ignore")
            print(json.dumps(record()))
            return 0
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(["git", "archive", sys.argv[1]]))) as archive:
            archive.extractall(scratch, filter="data")
        return compare(recorded_by(Path(scratch)), recorded_by(Path.cwd()))


if __name__ == "__main__":
    sys.exit(main())
