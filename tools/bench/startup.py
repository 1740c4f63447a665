"""Time `import invlab` and `invlab --help` against `import torch`, each as a whole process."""

import statistics
import subprocess
import sys
from functools import partial

from .timing import alternate, ratio_of, timed

COMMANDS = {
    "import torch": ["-c", "import torch"],
    "import invlab": ["-c", "import invlab"],
    "invlab --help": ["-m", "invlab", "--help"],
}


def main(rounds: int) -> None:
    arms = {name: timed(partial(subprocess.check_output, [sys.executable, *words])) for name, words in COMMANDS.items()}
    seconds = alternate(arms, rounds)
    print(f"Starting a process; medians of {rounds} rounds")
    for name, times in seconds.items():
        share = ratio_of(times, seconds["import torch"])
        print(f"{name:16}{1000 * statistics.median(times):6.0f} ms, over PyTorch's {share}")
