"""Build invlab from the facts in settings.ini."""

import os
import re
from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.editable_wheel import editable_wheel

parser = ConfigParser(default_section="")
parser.read(Path(__file__).with_name("settings.ini"), encoding="utf-8")
settings = parser["DEFAULT"]


def description(readme: str, repository: str | None, commit: str) -> str:
    """The README for a package index, where a relative link leads nowhere.

    Such links point into the `repository` at `commit`. A build that knows no repository keeps only their text.
    """

    def replace(link: re.Match[str]) -> str:
        picture, text, target = link.groups()
        if repository is None:
            return "" if picture else text
        return f"{picture}[{text}]({repository}/{'raw' if picture else 'blob'}/{commit}/{target})"

    return re.sub(r"(!?)\[([^]]*)\]\((?!https?://)([^)]*)\)", replace, readme)


class EditableWheel(editable_wheel):
    """Give checkouts the `nbdev_test` command, which a wheel must not force on its users."""

    def run(self) -> None:
        self.distribution.entry_points["console_scripts"].append("nbdev_test=nbdev.test:nbdev_test")
        self.dist_info_dir = None  # the metadata that pip prepared lacks the command
        super().run()


setup(
    description=settings["description"],
    long_description=description(
        Path(__file__).with_name("README.md").read_text(encoding="utf-8"),
        os.environ.get("INVLAB_REPOSITORY"),
        os.environ.get("GITHUB_SHA", "main"),
    ),
    long_description_content_type="text/markdown",
    keywords=settings["keywords"].split(),
    license_expression=settings["license"],
    install_requires=settings["requirements"].split(),
    extras_require={name: packages.split() for name, packages in parser["extras"].items()},
    entry_points={"console_scripts": settings["console_scripts"].split()},
    packages=find_packages(include=["invlab", "invlab.*"]),
    package_data={"invlab": ["py.typed", "presets/*/*.yaml"]},
    include_package_data=False,
    cmdclass={"editable_wheel": EditableWheel},
)
