"""Speed and memory, as ratios to peers in the same run."""

import argparse
import time
from importlib import import_module

PARTS = ["startup", "widgets", "critic", "reading", "shards", "growth", "augmentation", "attacks", "audio", "monitors"]
PARTS += ["profiling", "parquet", "selfsupervised", "training", "audit", "whole_run", "gpu"]  # the long ones last

if __name__ == "__main__":  # and not in the processes that measure memory
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--rounds", type=int, default=8)
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else PARTS:
        started = time.perf_counter()
        import_module(f".{name}", __package__).main(arguments.rounds)
        print(f"[{name} took {time.perf_counter() - started:.0f} s]\n", flush=True)
