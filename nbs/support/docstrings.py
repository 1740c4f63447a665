"""What every public docstring must hold, and the names that its example may take for granted."""

import doctest
import inspect
import re
from typing import Any

import torch

import invlab

CONFIG = {
    "data": {"source": "digits"},
    "augment": {"scheme": "light", "views": 2},
    "model": {"name": "allcnn", "width": 4},
    "train": {"steps": 8, "batch_size": 32, "validate_every": 4},
}


def example_names() -> dict[str, Any]:
    """The digits as `data` with some as `x` and `y`, a tiny `config`, its `run` and its `model`. It writes files."""
    data, run = invlab.load_data("digits"), invlab.train(CONFIG, progress=False)
    x, y = data.train.read(slice(16))
    names = {"data": data, "x": x, "y": y, "config": CONFIG, "run": run, "model": run.model()}
    return {"invlab": invlab, "torch": torch, "nn": torch.nn, **names}


def faults(name: str) -> list[str]:
    """What `help` lacks or spills for a public `name`."""
    public = getattr(invlab, name)
    text = inspect.cleandoc(public.__doc__ or "")
    if isinstance(public, type) and issubclass(public, Exception):
        return [] if "\n" in text else ["says too little"]
    signature = inspect.signature(public)
    described = " ".join(re.findall(r"^    (\*{0,2}\w+(?:, \w+)*):", text, re.MULTILINE))
    lacking = [f"`{each}`" for each in signature.parameters if each not in re.findall(r"\w+", described)]
    if not isinstance(public, type) and signature.return_annotation is not None and "Returns:" not in text:
        lacking.append("its result")
    if ">>>" not in text:
        lacking.append("an example")
    spilt = re.findall("Annotated|FieldInfo|Validator", str(signature))
    return [f"lacks {each}" for each in lacking] + [f"shows {each}" for each in spilt]


def run_example(name: str, names: dict[str, Any]) -> None:
    """Run the example of a public `name`."""
    names = dict(names)
    for example in doctest.DocTestParser().get_examples(getattr(invlab, name).__doc__):
        exec(compile(example.source, f"the example of invlab.{name}", "exec"), names)
