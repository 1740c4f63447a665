"""A small, complete learner for each built-in objective, for the tests that must cover them all."""

from collections.abc import Mapping
from typing import Any

from invlab.base.registry import built_ins, lookup
from invlab.data.load import Data
from invlab.experiment.build import learner_for, network_for, prepare
from invlab.experiment.loading import load_config
from invlab.experiment.plan import resolved
from invlab.experiment.step_learner import StepLearner

_SMALL = {name: {"widths": [16, 16]} for name in ("simsiam", "vicreg", "simclr", "byol")}
_SMALL["critic"] = {"widths": [16], "warmup": None, "steps": 2, "candidates": 2, "noise": [0, 0]}
_SMALL["barlow_twins"] = {"widths": [16, 16], "dropout": 0}  # each device draws noise in its own way
_SMALL["adversarial"] = {"steps": 2}
_SMALL["consistency"] = {"target": "mild", "pseudo_labels": 1}


def _accompanied(name: str, options: Mapping[str, Any]) -> dict[str, Any]:
    pretext = lookup("objective", name).pretext
    return ({} if pretext else {"supervised": {}}) | {name: dict(options)}


OBJECTIVES = {name: _accompanied(name, _SMALL.get(name, {})) for name in built_ins("objective")}
OBJECTIVES["attack_views"] |= {"attack_views": {"steps": 2, "norm": "l2"}, "invariance": {}, "class_invariance": {}}
OBJECTIVES["invariance within classes"] = _accompanied("invariance", {"relative_to": "class"})


def config_for(name: str, overrides: Mapping[str, Any]) -> dict[str, Any]:
    """The values of a short run on the digits with the objectives called `name`."""
    values = {
        "data": {"source": "digits"},
        "augment": {"scheme": "heavier", "views": 2},
        "model": {"name": "allcnn", "width": 8},
        "objectives": OBJECTIVES[name],
        "train": {"steps": 9, "batch_size": 32, "validate_every": 9, "precision": "float32", "clip_norm": 100},
    }
    return load_config(values, overrides).model_dump(exclude_unset=True)


def learner_with(name: str, data: Data, overrides: Mapping[str, Any]) -> StepLearner:
    """The learner of that run, with its schedule, guard and monitors."""
    setup = prepare(resolved(load_config(config_for(name, overrides))), data)
    return learner_for(setup, network_for(setup))
