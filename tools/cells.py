"""Run every code cell of a notebook with plain Python, where there is no nbdev.

Flags are ignored. A cell that fails does not stop the rest, so that one run on a GPU shows all that is wrong.
"""

import json
import linecache
import os
import sys
import time
import traceback
from pathlib import Path


def passes(source: str, name: str, variables: dict[str, object]) -> bool:
    """Run one cell, and print the traceback if it fails."""
    linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
    try:
        exec(compile(source, name, "exec"), variables)
    except Exception:
        traceback.print_exc(file=sys.stdout)
        return False
    return True


def main(notebook: Path) -> int:
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    os.chdir(notebook.parent)
    section, results = "", []
    variables: dict[str, object] = {"__name__": "__main__"}
    for number, cell in enumerate(cells, 1):
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown" and source.startswith("#"):
            section = source.splitlines()[0].lstrip("# ")
        elif cell["cell_type"] == "code":
            name, started = f"{notebook.name}, cell {number}", time.perf_counter()
            results.append(passes(source, name, variables))
            outcome = "ok    " if results[-1] else "FAILED"
            print(f"{outcome} {name}: {section} ({time.perf_counter() - started:.0f} s)", flush=True)
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
