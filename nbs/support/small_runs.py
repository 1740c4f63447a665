"""Tiny evaluated runs, for plots and reports. A notebook imports it after `sys.path.append("../support")`."""

from pathlib import Path
from typing import Any

import invlab

CONFIG = {
    "data": {"source": "digits"},
    "augment": {"scheme": "light_noflip", "views": 2},
    "model": {"name": "allcnn_mnist", "width": 6},
    "objectives": {"supervised": {}, "invariance": {"weight": 0.5}},
    "optimizer": {"name": "sgd", "lr": 0.2, "momentum": 0.9},
    "train": {"steps": 40, "batch_size": 64, "validate_every": 10, "precision": "float32", "device": "cpu"},
    "checkpoints": {"enabled": False},
}
CONTROL = {"objectives.invariance": None}


def small_run(folder: Path, measures: dict[str, Any], overrides: dict[str, Any] | None = None) -> invlab.Run:
    """Train on the digits for a moment, and take the `measures` on 40 samples."""
    run = invlab.train(CONFIG, overrides, out=folder, progress=False)
    if measures:
        invlab.evaluate(run, {"samples": 40, "measures": measures})
    return run
