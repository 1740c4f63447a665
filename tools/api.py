"""Write nbs/guide/api.md from the public names and their docstrings, or with --check prove that it is current."""

import inspect
import sys
from pathlib import Path

from keys import notebook_of, refresh

import invlab

OPENING = """\
# Public names

<!-- Written by `make export` from nbs/package.ipynb and the docstrings. Edit those. -->

These names, the [config keys](keys.md) and the command line are what later releases keep working. **Everything that is
reached only through a submodule is internal,** and may change at any time. `help(invlab.NAME)` gives the parameters,
the result and an example, and each name links to the notebook that explains it.

The examples in the docstrings and in this manual go on from these lines:

```python
import torch
from torch import nn

import invlab

data = invlab.load_data("digits")
x, y = data.train.read(slice(16))
config = {
    "data": {"source": "digits"},
    "augment": {"scheme": "light", "views": 2},
    "model": {"name": "allcnn", "width": 4},
    "train": {"steps": 8, "batch_size": 32, "validate_every": 4},
}
run = invlab.train(config, progress=False)  # in runs/run-1
model = run.model()
```
"""


def row(name: str) -> str:
    definition = inspect.unwrap(getattr(invlab, name))
    purpose = " ".join((inspect.getdoc(definition) or "").partition("\n\n")[0].split())
    return f"| [`{name}`](../{notebook_of(definition)}) | {purpose} |\n"


def page() -> str:
    heading = "| `invlab.` | Purpose |\n| --- | --- |\n"
    tables = [f"## {task}\n\n{heading}{''.join(map(row, names))}" for task, names in invlab._PUBLIC.items()]
    return "\n".join([OPENING, *tables])


if __name__ == "__main__":
    sys.exit(refresh(Path("nbs/guide/api.md"), page()))
