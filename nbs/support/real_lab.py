"""JupyterLab in a headless browser, for tests. A notebook imports it after `sys.path.append("../support")`."""

import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import Locator, Page, expect, sync_playwright

PATIENCE = 240  # seconds for any one condition, on a slow and busy machine
BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
SERVER = [
    "--ip=127.0.0.1",
    "--port=0",
    "--no-browser",
    "--allow-root",
    "--ServerApp.terminals_enabled=False",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "extensionmanager-extension/plugin": {"enabled": False},
    "notebook-extension/tracker": {"windowingMode": "none"},  # so that cells out of sight are in the page too
}


def find_browser() -> str:
    """The program that INVLAB_BROWSER names, or else Chromium or Chrome on the PATH."""
    names = [os.environ["INVLAB_BROWSER"]] if os.environ.get("INVLAB_BROWSER") else BROWSERS
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise RuntimeError(f"Found none of {', '.join(names)}. Install Chromium, or name a browser in INVLAB_BROWSER.")


def _open_port(about: Path) -> int | None:
    """The port in the file that a server writes `about` itself, once it listens there."""
    with suppress(OSError, ValueError):
        if port := int(json.loads(about.read_text())["port"]):
            socket.create_connection(("127.0.0.1", port)).close()
            return port
    return None


@contextmanager
def serving(folder: Path) -> Iterator[tuple[str, str]]:
    """The address and token of a JupyterLab that serves `folder`, and keeps all its own files there."""
    homes = "JUPYTER_CONFIG JUPYTER_DATA JUPYTER_RUNTIME JUPYTERLAB_SETTINGS JUPYTERLAB_WORKSPACES"
    places = {name: folder / name.lower() for name in [*(f"{home}_DIR" for home in homes.split()), "IPYTHONDIR"]}
    for plugin, values in SETTINGS.items():
        file = places["JUPYTERLAB_SETTINGS_DIR"] / f"@jupyterlab/{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    places["JUPYTER_CONFIG_DIR"].mkdir()
    config = {"LabApp": {"news_url": None}, "ServerApp": {"jpserver_extensions": {"jupyter_lsp": False}}}
    (places["JUPYTER_CONFIG_DIR"] / "jupyter_server_config.json").write_text(json.dumps(config))
    token, log = secrets.token_hex(24), folder / "server.log"
    environment = os.environ | {name: str(place) for name, place in places.items()} | {"JUPYTER_TOKEN": token}
    with log.open("w") as output:
        command = [sys.executable, "-m", "jupyterlab", *SERVER]
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
    try:
        deadline, about = time.monotonic() + PATIENCE, places["JUPYTER_RUNTIME_DIR"] / f"jpserver-{server.pid}.json"
        while not (port := _open_port(about)):
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}", token
    finally:
        server.terminate()  # it stops its kernels
        try:
            server.wait(60)
        except subprocess.TimeoutExpired:
            server.kill()


@contextmanager
def running(folder: Path, cells: Sequence[str]) -> Iterator[tuple[Page, list[Locator]]]:
    """A page in which a notebook of these `cells` has run, and the output of each."""
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    code = [nbformat.v4.new_code_cell(cell) for cell in cells]
    nbformat.write(nbformat.v4.new_notebook(cells=code, metadata=kernel), folder / "test.ipynb")
    quiet = ["--disable-background-networking", "--disable-component-update"]
    with serving(folder) as (address, token), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=quiet, timeout=1000 * PATIENCE)
        page = browser.new_page(viewport={"width": 1150, "height": 1100})
        page.set_default_timeout(1000 * PATIENCE)
        expect.set_options(timeout=1000 * PATIENCE)
        page.route(lambda url: url.startswith("http") and urlsplit(url).hostname != "127.0.0.1", lambda r: r.abort())
        page.goto(f"{address}/doc/tree/test.ipynb?token={token}")
        prompts = page.locator(".jp-CodeCell .jp-InputPrompt")
        errors = page.locator("[data-mime-type='application/vnd.jupyter.stderr']", has_text="Traceback")
        # A notebook that has no kernel yet drops the command, and its toolbar says "idle" even then.
        expect(page.locator("#jp-main-statusbar")).to_contain_text(re.compile(r"Python 3.* \| Idle"))
        prompts.first.click()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator("[data-command='runmenu:run-all']:not(.lm-mod-disabled)").click()
        expect(prompts.first).not_to_have_text("[ ]:")
        for number in range(len(cells)):
            expect(prompts.nth(number)).to_have_text(f"[{number + 1}]:")
            assert not errors.count(), errors.first.inner_text()
        yield page, page.locator(".jp-CodeCell .jp-OutputArea").all()[: len(cells)]
        browser.close()
