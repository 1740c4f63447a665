"""Prove that invlab/ is what the notebooks export: nothing stale, nothing missing, no module without a notebook."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def modules(root: Path) -> dict[str, str]:
    return {str(path.relative_to(root)): path.read_text(encoding="utf-8") for path in root.glob("invlab/**/*.py")}


def main() -> int:
    with TemporaryDirectory() as scratch:
        shutil.copytree("nbs", Path(scratch, "nbs"))
        shutil.copy("pyproject.toml", scratch)
        subprocess.run(["nbdev-export"], cwd=scratch, check=True)
        exported, committed = modules(Path(scratch)), modules(Path())
    problems = [f"{name} has no notebook; delete it" for name in committed if name not in exported]
    problems += [
        f"{name} is out of date; run `make export`" for name in exported if committed.get(name) != exported[name]
    ]
    print("\n".join(problems) or f"All {len(exported)} modules match their notebooks.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
