"""Run `nbdev_test` on each notebook, and end with a count.

Each notebook gets a process of its own, so that no state leaks between them and its exit status is its result. On
Linux these are forked after the large libraries have been imported, which would otherwise take half of the time.
Arguments are notebooks or folders. INVLAB_DATA switches on the cells flagged `realdata`, and FLAGS any others.
A deprecation that another library lays at one of invlab's modules is an error.
"""

import gc
import multiprocessing
import os
import sys
import time
import warnings
from importlib import import_module
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

# Nothing of invlab's, whose imports are under test.
SHARED = """
    torch torch._dynamo torchvision timm pandas scipy.io scipy.stats sklearn.datasets sklearn.linear_model
    sklearn.metrics matplotlib.pyplot h5py tifffile chardet filelock pydantic.main pydantic.fields pydantic.types
    pytest nbformat nbdev.test
"""


def notebooks(place: Path) -> list[Path]:
    found = [place] if place.is_file() else sorted(place.rglob("*.ipynb"))
    return [path for path in found if path.suffix == ".ipynb" and ".ipynb_checkpoints" not in path.parts]


def test(notebook: Path, flags: str, log: Path) -> None:
    with log.open("w") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    for category in (DeprecationWarning, PendingDeprecationWarning, FutureWarning):
        warnings.filterwarnings("error", category=category, module=r"invlab(\.|$)")
    sys.argv = ["nbdev_test"]
    limit = 0 if "slow" in flags.split() else None  # seconds for a cell: none, or nbdev's
    import_module("nbdev.test").nbdev_test.__wrapped__(path=str(notebook), flags=flags, cell_timeout=limit)


def run_all(waiting: list[Path], flags: str, logs: Path) -> list[bool]:
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    running: dict[Any, tuple[BaseProcess, Path, Path, float]] = {}
    results = []
    while waiting or running:
        while waiting and len(running) < min(os.cpu_count() or 1, 8):
            notebook, log = waiting.pop(0), logs / str(len(waiting))
            (process := context.Process(target=test, args=(notebook, flags, log))).start()
            running[process.sentinel] = process, notebook, log, time.perf_counter()
        for sentinel in wait(list(running)):
            process, notebook, log, started = running.pop(sentinel)
            process.join()
            output = log.read_text(errors="replace")
            passed = process.exitcode == 0 and "Success." in output  # the status is also 0 when nothing ran
            line = f"{notebook} ({time.perf_counter() - started:.0f} s)"
            print(f"ok     {line}" if passed else f"FAILED {line}\n{output}", flush=True)
            results.append(passed)
    return results


def main() -> int:
    found = {place: notebooks(Path(place)) for place in sys.argv[1:] or ["nbs"]}
    empty = [place for place, paths in found.items() if not paths]
    for place in empty:
        print(f"FAILED {place}: no notebook found", flush=True)
    flags = os.environ.get("FLAGS", "")
    if os.environ.get("INVLAB_DATA"):
        os.environ["INVLAB_DATA"] = str(Path(os.environ["INVLAB_DATA"]).resolve())
        flags += " realdata"
    os.environ |= {"OMP_NUM_THREADS": "1", "PYTORCH_NVML_BASED_CUDA_CHECK": "1"}
    for module in SHARED.split():
        import_module(module)
    if not sys.modules["torch"].cuda.is_available():  # fastai would start CUDA, which does not survive a fork
        import_module("fastai.learner")
    gc.freeze()
    with TemporaryDirectory() as logs:
        results = run_all([path for paths in found.values() for path in paths], flags, Path(logs))
    failed = results.count(False) + len(empty)
    print(f"{sum(results)} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
