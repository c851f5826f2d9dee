"""`nnlib start` with a real server, from an environment that is not activated."""

import json
import os
import re
import subprocess
import sys
import time
from types import SimpleNamespace
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from nnlib.stills import WIDGET_VIEW

fetch = build_opener(ProxyHandler({})).open


def wait_for(origin):
    """The server prints its address a moment before it listens."""
    for _ in range(600):
        try:
            return fetch(origin + "/api").close()
        except URLError:
            time.sleep(0.1)
    raise TimeoutError(origin)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    rival = home / "data" / "kernels" / "python3" / "kernel.json"
    rival.parent.mkdir(parents=True)
    rival.write_text(json.dumps({"argv": ["another-python"], "display_name": "Another"}))
    environment = os.environ | {
        "PATH": os.defpath,
        "JUPYTER_PREFER_ENV_PATH": "0",
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "PYTHONUTF8": "1",
    }
    folder = home / "我的 course"
    command = [sys.executable, "-m", "nnlib", "start", folder, "--no-browser", "--port", "18750"]
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            printed = r"(http://localhost:\d+)(/\S*)\?token=(\w+)"
            address = next(filter(None, (re.search(printed, line) for line in process.stderr)))
            origin, page, token = address.groups()
            wait_for(origin)

            def ask(path, body=None, method=None):
                data = body and json.dumps(body).encode()
                headers = {"Authorization": f"token {token}"}
                with fetch(Request(origin + path, data, headers, method=method)) as response:
                    return response.read().decode()

            yield SimpleNamespace(folder=folder, origin=origin, page=page, ask=ask)
        finally:
            process.terminate()
            process.communicate()


def test_the_printed_address_opens_the_first_lesson(server):
    assert server.page == "/lab/tree/01_neuron.ipynb"
    assert json.loads(server.ask("/api/contents/01_neuron.ipynb"))["type"] == "notebook"


def test_the_server_wants_its_token(server):
    with pytest.raises(HTTPError, match="403"):
        fetch(server.origin + "/api/contents")


def test_the_kernel_is_this_environments(server):
    kernel = json.loads(server.ask("/api/kernelspecs"))["kernelspecs"]["python3"]["spec"]
    assert "ipykernel_launcher" in kernel["argv"]


def test_the_news_is_switched_off(server):
    config = json.loads(re.search(r'jupyter-config-data".*?>(.*?)<', server.ask("/lab"), re.S)[1])
    assert "@jupyterlab/apputils-extension:announcements" in config["disabledExtensions"]
    assert config["extensionManager"]["can_install"] is False


def test_saving_keeps_an_explorers_still(server):
    data = {WIDGET_VIEW: {"model_id": "1"}, "image/png": "AAAA"}
    output = {"output_type": "display_data", "data": data, "metadata": {"nnlib": {"still": True}}}
    cell = {"cell_type": "code", "source": "", "metadata": {}, "execution_count": 1}
    cells = [cell | {"outputs": [output]}]
    content = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": cells}
    server.ask("/api/contents/mine.ipynb", {"type": "notebook", "content": content}, "PUT")
    saved = json.loads((server.folder / "mine.ipynb").read_bytes())
    assert saved["cells"][0]["outputs"][0]["data"] == {"image/png": "AAAA"}
