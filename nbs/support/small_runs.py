"""Tiny evaluated runs, for plots and reports. A notebook imports it after `sys.path.append("../support")`."""

import shutil
from pathlib import Path
from typing import Any

from IPython.display import Image
from matplotlib.axes import Axes

import invlab
from invlab.report.figures import rendered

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


def stored_run(folder: Path, seed: int = 0, changes: dict[str, str] | None = None) -> invlab.Run:
    """A copy of a stored run that has no results, under another `seed` and with `changes` to its config's text."""
    shutil.copytree(Path(__file__).parents[1] / "tests/fixtures/run-format-1", folder)
    text = (folder / "config.yaml").read_text()
    for old, new in {"\nseed: 0": f"\nseed: {seed}", **(changes or {})}.items():
        text = text.replace(old, new)
    (folder / "config.yaml").write_text(text)
    return invlab.Run(folder)


def shown(ax: Axes) -> Image:
    """The figure of `ax`, at a resolution that is legible and keeps a notebook small."""
    return Image(rendered(ax.get_figure(root=True), "png", 100))
