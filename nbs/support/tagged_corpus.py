"""A small corpus in MagnaTagATune's layout, for tests. A notebook imports it after `sys.path.append("../support")`."""

import csv
from pathlib import Path

import numpy as np
import soundfile

RATE = 16000  # as the real clips have
TONES = {"low tone": 220, "middle tone": 660, "high tone": 1980}
SHARES = {"hiss": 0.35, "high tone": 0.5, "low tone": 0.6, "rare": 0.05, "middle tone": 0.4, "never": 0.0}
EMPTY = "6/artist-album-empty-0-29.mp3"


def write_corpus(folder: Path, clips: int = 48, seconds: float = 0.5, seed: int = 0) -> Path:
    """Write so many MP3 `clips` to the folders 0 to f in turn, and one empty file. Return their table.

    Each tag applies at random to its share of the clips. The four commonest can be heard, at random loudness.
    """
    random, time = np.random.default_rng(seed), np.arange(round(seconds * RATE)) / RATE
    rows: list[list[object]] = [["clip_id", *SHARES, "mp3_path"]]
    for number in range(clips):
        tags = {tag: int(random.random() < share) for tag, share in SHARES.items()}
        sounds = {tag: np.sin(2 * np.pi * (hertz * time + random.random())) for tag, hertz in TONES.items()}
        sounds["hiss"] = random.uniform(-1, 1, len(time))
        wave = sum(tags[tag] * random.uniform(0.1, 0.2) * sound for tag, sound in sounds.items())
        name = f"{number % 16:x}/artist-album-{number:02}-0-29.mp3"
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(folder / name, wave + random.normal(0, 0.002, len(time)), RATE)
        rows.append([2 + 3 * number, *tags.values(), name])
    (folder / EMPTY).parent.mkdir(parents=True, exist_ok=True)
    (folder / EMPTY).touch()
    rows.append([2 + 3 * clips, *(int(tag == "low tone") for tag in SHARES), EMPTY])
    with (table := folder / "annotations_final.csv").open("w", newline="") as file:
        csv.writer(file, delimiter="\t", quoting=csv.QUOTE_ALL).writerows(rows)
    return table
