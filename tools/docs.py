"""Build the site in _docs with Quarto. Fail on a broken link, anchor or picture, and on a page that nothing links to.

Nothing is executed: pages show the notebooks' definitions and saved outputs. `nbdev-docs` would import every module
anew, and replace the definitions that the prose is about by their signatures. Anchors are spelt as on GitHub, so a
link that passes here works there too. Links to other sites are not followed.
"""

import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urlsplit

SITE = Path("_docs")
HEAD = re.compile(r"# (.+)\s*(?:^> (.+))?", re.MULTILINE)  # a page's title and summary
UNSHOWN = re.compile(r"^#\| *(hide|default_exp)\b", re.MULTILINE)
NBDEV_ONLY = re.compile(r"^#\| *\w+\n", re.MULTILINE)  # Quarto's own directives have a value


def head(text: str, path: Path) -> re.Match[str]:
    return HEAD.match(text) or sys.exit(f"{path.name} does not start with a heading. Give it one, as in `# Title`.")


def titled(text: str, path: Path) -> str:
    "Markdown with its title and summary as front matter."
    title, summary = (found := head(text, path)).groups("")
    return f"---\ntitle: {json.dumps(title)}\nsubtitle: {json.dumps(summary)}\n---\n\n{text[found.end() :]}"


def stage_notebook(path: Path) -> str:
    "Leave in a notebook what is to be shown, and return its row of a table of contents."
    notebook = json.loads(path.read_text(encoding="utf-8"))
    opening, *rest = ("".join(cell["source"]) for cell in notebook["cells"])
    cells = [
        cell | {"source": NBDEV_ONLY.sub("", text).splitlines(keepends=True)}
        for cell, text in zip(notebook["cells"], [titled(opening, path), *rest], strict=True)
        if not UNSHOWN.search(text)
    ]
    path.write_text(json.dumps(notebook | {"cells": cells}), encoding="utf-8")
    return "| [{1}]({0}) | {2} |\n".format(path, *head(opening, path).groups(""))


def stage(root: Path) -> None:
    "Copy the pages to `root`, with the README as the first, and a table of contents for each folder."
    shutil.copytree("nbs", root, ignore=shutil.ignore_patterns(".*", "index.ipynb", "fixtures", "support"))
    if Path("index_files").is_dir():  # the README's pictures
        shutil.copytree("index_files", root / "index_files")
    for source in ("README.md", "CONTRIBUTING.md", "CHANGELOG.md"):
        name = source.replace("README", "index")
        (root / name).write_text(Path(source).read_text(encoding="utf-8").replace("](nbs/", "]("), encoding="utf-8")
    contents: dict[str, str] = defaultdict(str)
    for path in sorted(root.rglob("*.ipynb")):
        folder = "invlab" if path.parent == root else path.relative_to(root).parts[0]
        contents[folder] += stage_notebook(path).replace(str(root), "..")
    (root / "source").mkdir()
    for folder in contents.keys() - {"tutorials"}:
        title = "Longer examples" if folder == "examples" else f"`{folder}`"
        table = f"# {title}\n\n| Notebook | Subject |\n|---|---|\n{contents[folder]}"
        (root / "source" / f"{folder}.md").write_text(table, encoding="utf-8")
    for path in root.rglob("*.md"):
        path.write_text(titled(path.read_text(encoding="utf-8"), path), encoding="utf-8")


class Page(HTMLParser):
    "The anchors of an HTML file, and what it links to or shows within the site."

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.anchors, self.links = {""}, set[str]()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name == "id":
                self.anchors.add(value)
            elif value and name in ("href", "src") and not any(urlsplit(value)[:2]):
                self.links.add(value)


def problems(site: Path) -> Iterator[str]:
    pages = {path: Page(path) for path in sorted(site.rglob("*.html"))}
    linked = {site / "index.html"}
    for path, page in pages.items():
        for link in sorted(page.links):
            parts = urlsplit(link)
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            target = target / "index.html" if target.is_dir() else target
            linked |= {target} - {path}
            if not (target.is_file() and target.is_relative_to(site)):
                yield f"{path.relative_to(site)}: there is no file {link}"
            elif target in pages and unquote(parts.fragment) not in pages[target].anchors:
                yield f"{path.relative_to(site)}: there is no anchor {link}"
    for path in sorted(pages.keys() - linked):
        yield f"{path.relative_to(site)}: nothing links to it; add it to the sidebar in nbs/_quarto.yml"


def main() -> int:
    with TemporaryDirectory() as scratch:
        stage(root := Path(scratch, "nbs"))
        listed = re.findall(r"[\w/]+\.(?:md|ipynb)", (root / "_quarto.yml").read_text(encoding="utf-8"))
        absent = [f"nbs/_quarto.yml: there is no page {name}" for name in listed if not (root / name).exists()]
        if status := subprocess.run(["quarto", "render", "--log-level", "warning"], cwd=root).returncode:
            return status
        shutil.rmtree(SITE, ignore_errors=True)
        shutil.move(root / SITE, SITE)
    found = [*absent, *problems(SITE.resolve())]
    print("\n".join(found) or f"Every link holds. Open {SITE / 'index.html'}.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
