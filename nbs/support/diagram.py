"""The picture with which each folder's first page draws its parts."""

from collections.abc import Mapping
from pathlib import Path

from invlab.base.display import Picture

_BOX = {"boxstyle": "round,pad=0.5", "facecolor": "#dbe9f6", "edgecolor": "#0072B2"}


def draw_parts(stages: Mapping[str, str], flow: str = "", pages: str = "*") -> Picture:
    """A column for each stage, over the notebooks that it names without their numbers.

    `flow` lists what enters the first stage, and then what leaves each, between commas. Without it there are no arrows.
    The picture cannot go stale: every notebook of the current folder that matches `pages` must stand in it once.
    """
    stems = {page.stem[3:]: page.stem for page in Path().glob(f"{pages}.ipynb") if page.stem != "00_index"}
    drawn = [name for names in stages.values() for name in names.split()]
    assert sorted(drawn) == sorted(stems), set(drawn) ^ set(stems)
    rows = max(len(names.split()) for names in stages.values())
    figure = Picture(figsize=(min(10, 1.9 * len(stages) + 0.8), 0.8 + 0.2 * rows), dpi=80, layout="constrained")
    ax = figure.subplots()
    for column, (stage, names) in enumerate(stages.items()):
        ax.text(column, 0, stage, ha="center", va="center", weight="bold", bbox=_BOX)
        for row, name in enumerate(names.split()):
            ax.text(column - 0.3, row + 2, stems[name].replace("_", " ", 1), va="center", fontsize=9)
    for column, passed in enumerate(flow.split(",") if flow else []):
        ax.annotate("", (column - 0.36, 0), (column - 0.64, 0), arrowprops={"arrowstyle": "->"})
        ax.text(column - 0.5, -1.1, passed.strip(), ha="center", style="italic", fontsize=9)
    ax.set(xlim=(-0.8, len(stages) - 0.2), ylim=(rows + 2, -2))
    ax.axis("off")
    return figure
