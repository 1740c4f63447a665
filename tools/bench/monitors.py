"""Time what a run's default monitors and its guard add to a step."""

import statistics
from contextlib import AbstractContextManager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import torch
from fastai.callback.core import Callback

import invlab
from invlab.base.devices import describe_device, pick_device
from invlab.callbacks.monitor import Guard, Monitor
from invlab.experiment.build import learner_for, network_for, prepare
from invlab.experiment.loading import load_config
from invlab.experiment.plan import resolved

from .timing import now

STEPS = 20
RECIPES = {"digits": (1, 8, 8), "cifar10-short": (3, 32, 32), "allcnn-cifar10-invariance": (3, 32, 32)}


class Stopwatch(Callback):
    """The seconds of a stretch of training, and those of them that were spent in monitors.

    A difference of 2% between two arms drowns in a machine's noise, so the monitors' calls are timed themselves.
    """

    order = 1000

    def watching(self) -> AbstractContextManager[Any]:
        usual = Monitor.__call__

        def timed_call(monitor: Monitor, event: str) -> None:
            started = now()
            usual(monitor, event)
            self.spent["guard" if isinstance(monitor, Guard) else "monitors"] += now() - started
            self.events.add(event)

        self.spent, self.events = {"guard": 0.0, "monitors": 0.0}, set[str]()
        self.shares: list[tuple[float, float, float]] = []
        return patch.object(Monitor, "__call__", timed_call)

    def before_train(self) -> None:
        self.started, self.spent = now(), dict.fromkeys(self.spent, 0.0)

    def after_train(self) -> None:
        seconds = now() - self.started
        self.shares.append((seconds / STEPS, self.spent["monitors"] / seconds, self.spent["guard"] / seconds))


def main(rounds: int) -> None:
    print(f"{describe_device(pick_device())}; medians of stretches of {STEPS} steps")
    for preset, shape in RECIPES.items():
        stretches = 1 + (rounds if "allcnn" not in preset else 1)
        lengths = {"train.steps": stretches * STEPS, "train.validate_every": STEPS, "schedule": {}}
        config = resolved(load_config(preset, lengths))
        data = invlab.load_data((torch.rand(1000, *shape), torch.arange(1000) % 10), valid="none")
        setup = prepare(config, data)
        learn = learner_for(setup, network_for(setup))
        stopwatch = Stopwatch()
        with TemporaryDirectory() as folder, stopwatch.watching(), learn.no_bar(), learn.no_logging():
            learn.steps.folder = Path(folder)
            learn.fit(stretches, cbs=stopwatch)
        assert "after_batch" in stopwatch.events, "The calls within a step were not timed."
        step, monitors, guard = map(statistics.median, zip(*stopwatch.shares[1:], strict=True))
        print(f"{preset:28}{1000 * step:7.0f} ms a step; default monitors {monitors:.2%} of it, the guard {guard:.2%}")
