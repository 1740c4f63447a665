"""Run arms in alternation, so that drift in the machine's speed hits all alike."""

import statistics
import time
from collections.abc import Callable, Mapping

import torch

Arm = Callable[[], float]  # does its work, and returns the seconds that count


def now() -> float:
    """The time, once the GPU has caught up."""
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter()


def timed(work: Callable[[], object]) -> Arm:
    """An arm that times all of `work`."""

    def arm() -> float:
        started = now()
        work()
        return now() - started

    return arm


def alternate(arms: Mapping[str, Arm], rounds: int) -> dict[str, list[float]]:
    """The seconds of each arm in each round, after one round to warm up. Every other round runs in reverse."""
    seconds: dict[str, list[float]] = {name: [] for name in arms}
    for number in range(rounds + 1):
        for name in list(arms)[:: -1 if number % 2 else 1]:
            seconds[name].append(arms[name]())
    return {name: times[1:] for name, times in seconds.items()}


def ratio_of(numerators: list[float], denominators: list[float]) -> str:
    """The median of the rounds' ratios, and their quartiles."""
    low, median, high = statistics.quantiles([a / b for a, b in zip(numerators, denominators, strict=True)], n=4)
    return f"{median:.2f} (quartiles {low:.2f} to {high:.2f})"
