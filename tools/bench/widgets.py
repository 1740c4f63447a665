"""Time each widget's updates on the demo's model, from a change in the kernel to the HTML that it sends."""

import statistics
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import invlab
from invlab.base.devices import describe_device, pick_device
from invlab.widgets.browser import run_browser
from invlab.widgets.editor import scheme_editor
from invlab.widgets.explorer import explorer
from invlab.widgets.panel import Panel

from .timing import now

SHORT = {"train.steps": 60, "train.validate_every": 10}  # as long a history as the demo's; weights do not affect time


def turning(control: Any, *values: Any) -> Callable[[], None]:
    """An update that gives `control` each of the `values` in turn."""
    following = cycle(values)
    return lambda: setattr(control, "value", next(following))


def report(
    name: str, panel: Panel, update: Callable[[], None], rounds: int, before: Callable[[], None] | None = None
) -> None:
    spent = []
    for _ in range(rounds + 1):
        if before:
            before()
        started = now(), time.process_time()
        update()
        spent.append((now() - started[0], time.process_time() - started[1]))
        assert not panel.problem.value, panel.problem.value
    wall, processor = (1000 * statistics.median(column) for column in zip(*spent[1:], strict=True))
    print(f"{name:48}{wall:6.0f} ms, {processor:4.0f} ms of CPU time", flush=True)


def measure(folder: Path, rounds: int) -> None:
    editor = scheme_editor("digits", "heavier_noflip")
    rotation = editor.cards.children[0].controls["rotation"].sliders.children[0]
    report("editor: a slider", editor, turning(rotation, 10, 20), rounds)
    editor.adder.value = "blur"
    report(
        "editor: add a transform",
        editor,
        turning(editor.adder, "blur"),
        rounds,
        lambda: editor.cards.children[-1].remove.click(),
    )

    panel = explorer(folder / "invariance")
    report("explorer: sample", panel, turning(panel.sample, 40, 200), rounds)
    report("explorer: transformation", panel, turning(panel.transformation, "zoom", "rotation"), rounds)
    panel.transformation.value = "rotation"
    report("explorer: strength", panel, strengthen := turning(panel.strength, 5, 45), rounds)
    report("explorer: least invariant of 256", panel, panel.find.click, rounds, strengthen)

    browser = run_browser(folder)
    both = browser.picker.value

    def forget() -> None:
        browser.picker.value = ()
        browser.reload.click()

    for plot in ("training", "profile", "transformations", "curves", "robustness"):  # what the quick suite measures
        browser.plot.value = plot
        report(f"browser: pick two runs, first plot of {plot}", browser, turning(browser.picker, both), rounds, forget)
    report("browser: a comparison seen before", browser, turning(browser.plot, "training", plot), rounds)


def main(rounds: int) -> None:
    print(f"{describe_device(pick_device())}; medians of {rounds} updates")
    with TemporaryDirectory() as scratch:
        for name, changes in {"control": {"objectives.invariance": None}, "invariance": {}}.items():
            invlab.evaluate(invlab.train("digits", {**SHORT, **changes}, out=Path(scratch, name), progress=False))
        measure(Path(scratch), rounds)
