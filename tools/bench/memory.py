"""How much memory a piece of work takes, in a process of its own. Needs Linux."""

import multiprocessing
import re
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import torch

_Result = TypeVar("_Result")


def resident(peak: bool = False) -> float:
    """The MiB that this process holds on the host: now, or at its `peak`."""
    found = re.search(rf"Vm{'HWM' if peak else 'RSS'}:\s*(\d+)", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) / 1024


def held(device: torch.device, peak: bool = False) -> float:
    """The same on `device`."""
    if device.type == "cpu":
        return resident(peak)
    return (torch.cuda.max_memory_allocated if peak else torch.cuda.memory_allocated)(device) / 2**20


def apart(work: Callable[..., _Result], *arguments: Any) -> _Result:
    """What `work` returns in a new process, whose peak owes nothing to this one's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()
