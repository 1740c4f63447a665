"""Gather the wheels that an offline GPU host lacks, for `make test-gpu` and the training benchmark.

These are the requirements in settings.ini and all that they require, less what such a host has and what neither
command imports. They are chosen for the host's Python and processor, whatever this machine has.
"""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Iterator
from configparser import ConfigParser
from email import message_from_bytes
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name, parse_wheel_filename

ROOT = Path(__file__).resolve().parent.parent
ON_HOST = {"torch", "torchvision", "numpy", "scipy", "pandas", "matplotlib", "pillow", "scikit-learn"}
NOT_IMPORTED = {"spacy", "ipywidgets"}  # for fastai's text models, and for our widgets
MAX_MIB = 50


class Host:
    """A Linux machine with glibc 2.28 or later, and the wheels for it in `folder`."""

    def __init__(self, python: str, machine: str, folder: Path) -> None:
        self.folder = folder
        platforms = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 29))]
        self.options = [f"--python-version={python}", *(f"--platform={name}_{machine}" for name in platforms)]
        self.markers = {
            "python_version": python,
            "python_full_version": f"{python}.0",
            "platform_machine": machine,
            "platform_system": "Linux",
            "sys_platform": "linux",
            "os_name": "posix",
        }

    def wheel(self, name: str, versions: SpecifierSet) -> Path:
        """The wheel of `name`, downloaded unless the folder has one of these `versions`."""
        for file in self.folder.glob("*.whl"):
            found, version, *_ = parse_wheel_filename(file.name)
            if found == name and versions.contains(version, prereleases=True):
                return file
            if found == name:
                file.unlink()
        before = set(self.folder.iterdir())
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
        if subprocess.run([*download, *self.options, f"--dest={self.folder}", f"{name}{versions}"]).returncode:
            sys.exit(f"pip could not download a wheel of {name}{versions} for the host.")
        (file,) = set(self.folder.iterdir()) - before
        return file

    def requirements(self, wheel: Path, extras: set[str]) -> Iterator[Requirement]:
        """What `wheel` with its `extras` requires on the host."""
        with ZipFile(wheel) as archive:
            name = min((name for name in archive.namelist() if name.endswith(".dist-info/METADATA")), key=len)
            metadata = message_from_bytes(archive.read(name))
        for requirement in map(Requirement, metadata.get_all("Requires-Dist", [])):
            marker = requirement.marker
            if marker is None or any(marker.evaluate(self.markers | {"extra": extra}) for extra in {"", *extras}):
                yield requirement

    def gather(self, requirements: list[Requirement]) -> None:
        """Download `requirements`, and theirs in turn. pip's own resolver would fetch PyTorch, and cannot skip it."""
        waiting, seen = list(requirements), set[tuple[Path, frozenset[str]]]()
        versions: dict[str, SpecifierSet] = {}
        while waiting:
            requirement = waiting.pop(0)
            name = canonicalize_name(requirement.name)
            if name in ON_HOST | NOT_IMPORTED:
                continue
            versions[name] = requirement.specifier & versions.get(name, "")
            wheel = self.wheel(name, versions[name])
            if (wheel, frozenset(requirement.extras)) not in seen:
                seen.add((wheel, frozenset(requirement.extras)))
                waiting += self.requirements(wheel, requirement.extras)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", required=True, help="the host's version, such as 3.12")
    parser.add_argument("--machine", required=True, help="the host's processor, such as x86_64")
    arguments = parser.parse_args()
    settings, target = ConfigParser(), ROOT / ".wheels"
    settings.read(ROOT / "settings.ini", encoding="utf-8")
    with TemporaryDirectory() as folder:
        host = Host(arguments.python, arguments.machine, Path(folder))
        host.gather([Requirement(line) for line in settings["DEFAULT"]["requirements"].split()])
        sizes = {file.name: file.stat().st_size / 2**20 for file in host.folder.iterdir()}
        summary = f"{len(sizes)} wheels, {sum(sizes.values()):.1f} MiB"
        if sum(sizes.values()) > MAX_MIB:
            sys.exit(f"{summary}, is over the limit of {MAX_MIB}. The largest is {max(sizes, key=sizes.__getitem__)}.")
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(folder, target)
    target.chmod(0o755)  # a temporary folder is private
    print(f"{target}: {summary}, for Python {arguments.python} on {arguments.machine}")


if __name__ == "__main__":
    main()
