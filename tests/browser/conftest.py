import os
import shutil

import pytest

from scripts.lab import CHROMIUM, open_lab
from scripts.lessons import NOTEBOOKS


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return shutil.copytree(NOTEBOOKS, tmp_path_factory.mktemp("lab") / "notebooks")


@pytest.fixture(scope="module")
def lab(folder):
    if not CHROMIUM:
        give_up = pytest.fail if os.environ.get("NNLIB_REQUIRE_BROWSER") else pytest.skip
        give_up("The browser tests need `chromium` on the PATH.")
    with open_lab(folder) as lab:
        yield lab
