"""A private JupyterLab and a headless Chromium, for tests, benchmarks and screenshots."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.parse
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import ElementHandle, Locator, Page, sync_playwright

from nnlib.classroom.lab import CONFIG

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
SETTINGS = {
    "docmanager-extension/plugin": {"autosave": False},
    "notebook-extension/tracker": {"windowingMode": "none"},  # keeps off-screen cells in the page
}
WINDOW: Any = {"width": 1280, "height": 720}
_NOTEBOOK = "jupyterapp.shell.currentWidget"


class Lab:
    def __init__(self, page: Page, url: str, token: str) -> None:
        self.page, self.url, self.token = page, url, token

    def open(self, notebook: str) -> None:
        """Open a notebook by its path from the root, in a workspace of its own."""
        path, workspace = urllib.parse.quote(notebook), secrets.token_hex(4)
        self.page.goto(f"{self.url}/lab/workspaces/{workspace}/tree/{path}?token={self.token}")
        self.page.wait_for_selector(".jp-Notebook .jp-Cell")
        self.wait_until_idle()

    def close(self) -> None:
        self.page.evaluate(f"{_NOTEBOOK}.sessionContext.shutdown()")

    def command(self, name: str, **arguments: object) -> None:
        """Run a JupyterLab command, such as 'docmanager:save', to its end."""
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")
        self.wait_until_idle()
        self.page.wait_for_function("!document.body.textContent.includes('Loading widget')")
        self.page.wait_for_timeout(500)  # widgets are laid out after the kernel is idle

    def run_cell(self, index: int, source: str | None = None) -> None:
        self.select_cell(index, source)
        self.command("notebook:run-cell")
        self.wait_until_idle()

    def select_cell(self, index: int, source: str | None = None) -> None:
        """Make it the active cell, and replace its text with `source` if that is given."""
        self.page.evaluate(
            f"""([index, source]) => {{
                const notebook = {_NOTEBOOK}.content;
                notebook.deselectAll();
                notebook.activeCellIndex = index;
                if (source !== null) notebook.activeCell.model.sharedModel.setSource(source) }}""",
            [index, source],
        )

    def wait_until_idle(self) -> None:
        self.page.wait_for_function(
            f"window.jupyterapp && {_NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'"
        )

    def wait_until_settled(self) -> None:
        self.page.wait_for_timeout(150)
        self.wait_until_idle()
        self.page.wait_for_function("!document.querySelector('.nn-busy')")
        self.page.wait_for_timeout(100)

    def cells(self) -> Locator:
        return self.page.locator(".jp-Notebook .jp-Cell")

    def explorers(self) -> list[Locator]:
        return self.page.locator(".nn-explorer").all()

    def press(
        self, handle: Locator | ElementHandle, key: str, patience_ms: int = 5000
    ) -> float | None:
        """Press a key on a control. Returns the ms until a new picture shows, if one does."""
        handle.evaluate(_TIME_NEXT_PICTURE, patience_ms)
        self.page.wait_for_timeout(50)  # for the page to finish with that call
        self.page.keyboard.press(key)
        milliseconds: float | None = self.page.evaluate("window.nextPicture")
        return milliseconds

    def errors(self) -> list[str]:
        """Tracebacks, warnings, explorers' errors, broken widgets and formulas that failed."""
        shown = self.page.locator(
            '.jp-Notebook [data-mime-type$="stderr"], .jp-Notebook [data-mime-type$="error"], '
            ".nn-error [role=alert], .jupyter-widgets-error-widget, mjx-merror"
        ).all_text_contents()
        return shown + self.page.get_by_text("Error displaying widget").all_text_contents()


# Runs in the page, so that the time leaves out Playwright's own round trips.
_TIME_NEXT_PICTURE = """(handle, patience) => {
    const area = handle.closest('.jp-Cell-outputArea');
    const picture = () => area.querySelector('img');
    const before = picture()?.src;
    handle.focus({preventScroll: true});
    window.nextPicture = new Promise(resolve => document.addEventListener('keydown', event => {
        const look = () => {
            const image = picture(), ms = performance.now() - event.timeStamp;
            if (image?.complete && image.src !== before) resolve(ms);
            else if (ms > patience) resolve(null);
            else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
    }, {capture: true, once: true}));
}"""


@contextmanager
def open_lab(root: Path, scale: int = 1) -> Iterator[Lab]:
    """Serve `root` to a 1280 × 720 window, configured as `nnlib start` does it."""
    with _server(root) as (url, token), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)
        page = browser.new_page(viewport=WINDOW, device_scale_factor=scale)
        page.set_default_timeout(60_000)
        page.on("dialog", lambda dialog: dialog.accept())  # "leave this page?"
        yield Lab(page, url, token)
        browser.close()


@contextmanager
def _server(root: Path) -> Iterator[tuple[str, str]]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url, token = f"http://127.0.0.1:{port}", secrets.token_hex(16)
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--expose-app-in-browser"),
        *(f"--port={port}", "--ServerApp.port_retries=0", f"--ServerApp.root_dir={root}"),
    ]
    with tempfile.TemporaryDirectory() as folder, (Path(folder) / "log").open("w") as log:
        environment = _private_environment(Path(folder)) | {"JUPYTER_TOKEN": token}
        server = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
        try:
            if not _answers(server, f"{url}/api/status?token={token}"):
                raise RuntimeError(f"JupyterLab did not start:\n{Path(log.name).read_text()}")
            yield url, token
        finally:
            server.terminate()  # it shuts its kernels down
            server.wait()


def _private_environment(home: Path) -> dict[str, str]:
    for name, values in SETTINGS.items():
        file = home / "JUPYTERLAB_SETTINGS_DIR" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    folders = [
        *("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"),
        *("JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR"),
    ]
    private = {name: str(home / name) for name in folders}
    return os.environ | private | {"JUPYTER_CONFIG_PATH": str(CONFIG)}


def _answers(server: "subprocess.Popen[bytes]", address: str) -> bool:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        try:
            opener.open(address, timeout=2).close()
            return True
        except OSError:
            time.sleep(0.2)
    return False
