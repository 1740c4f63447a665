"""Run `nbdev_test` on each notebook, and end with a count.

Each notebook gets a process of its own, so that no state leaks between them and its exit status is its result.
Arguments are notebooks or folders. INVLAB_DATA switches on the cells flagged `realdata`, and FLAGS any others.
"""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def notebooks(place: Path) -> list[Path]:
    found = [place] if place.is_file() else sorted(place.rglob("*.ipynb"))
    return [path for path in found if path.suffix == ".ipynb" and ".ipynb_checkpoints" not in path.parts]


def passes(notebook: Path) -> bool:
    environment = os.environ | {"OMP_NUM_THREADS": "1"}
    flags = environment.get("FLAGS", "").split()
    if environment.get("INVLAB_DATA"):
        environment["INVLAB_DATA"] = str(Path(environment["INVLAB_DATA"]).resolve())
        flags.append("realdata")
    started = time.perf_counter()
    command = ["nbdev_test", str(notebook), "--flags", " ".join(flags)]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    passed = result.returncode == 0 and "Success." in result.stdout  # the status is also 0 when nothing ran
    report = "" if passed else f"\n{result.stdout}{result.stderr}"
    print(f"{'ok    ' if passed else 'FAILED'} {notebook} ({time.perf_counter() - started:.0f} s){report}", flush=True)
    return passed


def main() -> int:
    found = {place: notebooks(Path(place)) for place in sys.argv[1:] or ["nbs"]}
    empty = [place for place, paths in found.items() if not paths]
    for place in empty:
        print(f"FAILED {place}: no notebook found")
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        results = list(pool.map(passes, [path for paths in found.values() for path in paths]))
    failed = results.count(False) + len(empty)
    print(f"{sum(results)} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
