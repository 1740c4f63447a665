"""Speed and memory, as ratios to peers in the same run."""

import argparse

from . import attacks, monitors, reading, training

PARTS = {"training": training.main, "reading": reading.main, "monitors": monitors.main, "attacks": attacks.main}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", choices=PARTS)
parser.add_argument("--rounds", type=int, default=8)
arguments = parser.parse_args()
for name in [arguments.only] if arguments.only else PARTS:
    PARTS[name](arguments.rounds)
    print()
