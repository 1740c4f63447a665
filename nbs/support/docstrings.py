"""What every public docstring must hold, and the names that its example may take for granted."""

import doctest
import inspect
import re
from pathlib import Path
from typing import Any

import invlab

GUIDE = Path(__file__).resolve().parents[1] / "guide"


def python_blocks(page: Path) -> list[str]:
    """The Python code on a page of Markdown."""
    return re.findall(r"^``` ?python\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def example_names() -> dict[str, Any]:
    """The names that the manual's page of public names defines. It trains a run in the working directory."""
    (opening,) = python_blocks(GUIDE / "api.md")
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(opening, names)
    return names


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
