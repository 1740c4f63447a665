"""Results with chosen numbers, for the pages on the verdict."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch

from invlab.base.files import write_table
from invlab.evaluation.metrics import share
from invlab.experiment.results import long_form
from invlab.report.runs import ModelResults

COUNT = 1000


def measured(measure: str, table: Any, **about: Any) -> pd.DataFrame:
    """The results of a `measure` that returned this `table`."""
    usual = {"name": measure, "measure": measure, "split": "test", "samples": COUNT, "network": "trained"}
    return long_form(pd.DataFrame(table), usual | about)


def accuracy(value: float, **about: Any) -> pd.DataFrame:
    """An accuracy, give or take two points."""
    row = {"metric": "accuracy", "value": value, "low": value - 0.02, "high": value + 0.02}
    return measured("accuracy", [row], **about)


def profile(score: float, rank: float = 20, **about: Any) -> pd.DataFrame:
    """A profile whose last layer has this `score` and `rank`."""
    table = {"layer": ["input", "early", "late"], "median": [0.5, 0.4, score], "effective_rank": [20, 20, rank]}
    return measured("profile", table, **about)


def network(folder: Path, right: float, steady: float, *more: pd.DataFrame, **about: Any) -> ModelResults:
    """A model that is `right` on the first of the samples, and `steady` on fewer, with its table in a new `folder`."""
    place = np.arange(COUNT)
    correct, holds = place < right * COUNT, place < steady * COUNT
    samples = pd.DataFrame({"id": place, "unit": place, "label": place % 10, "prediction": (place + ~correct) % 10})
    samples = samples.assign(correct=1.0 * correct, worst_accuracy=1.0 * holds, flip_rate=~holds / 4)
    (folder / "results").mkdir(parents=True)
    write_table(folder / "results/stability.csv", samples)
    rows = [
        {"metric": "accuracy"} | share(torch.from_numpy(correct)),
        {"metric": "worst_accuracy"} | share(torch.from_numpy(holds)),
        {"metric": "flip_rate", "value": samples.flip_rate.mean()},
        {"metric": "classes_predicted", "value": 10},
    ]
    usual = {"saved_file": "results/stability.csv", "settings": json.dumps({"scheme": "heavier"})}
    return ModelResults(pd.concat([measured("stability", rows, **usual | about), *more], ignore_index=True), folder)
