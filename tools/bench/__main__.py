"""Speed and memory, as ratios to peers in the same run."""

import argparse
from importlib import import_module

PARTS = ["training", "augmentation", "startup", "growth", "reading", "shards", "monitors", "profiling", "attacks"]
PARTS += ["selfsupervised", "audio", "critic", "parquet", "widgets", "whole_run", "audit", "gpu"]

if __name__ == "__main__":  # and not in the processes that measure memory
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--rounds", type=int, default=8)
    arguments = parser.parse_args()
    for name in [arguments.only] if arguments.only else PARTS:
        import_module(f".{name}", __package__).main(arguments.rounds)
        print(flush=True)
