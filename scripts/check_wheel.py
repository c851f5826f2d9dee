"""Build the wheel, install it outside the checkout, and see that it holds the whole course."""

import os
import subprocess
import sys
import tempfile
import venv
import zipfile
from collections.abc import Iterable
from pathlib import Path

from nnlib.language import LANGUAGES
from scripts.lessons import NOTEBOOKS, ROOT, every_edition

USE_THE_DATA = """
import sys
from pathlib import Path
from jupyter_server.serverapp import ServerApp
from matplotlib.ft2font import FT2Font
import nnlib
from nnlib.language import catalogue

package = Path(nnlib.__file__).resolve().parent
assert package.is_relative_to(Path(sys.prefix).resolve()), package
assert nnlib.datasets.digits().X.shape == (5000, 400)
assert nnlib.datasets.road_users().X.shape == (580, 400)
assert FT2Font(str(package / "course/fonts/NotoSansSC-subset.otf")).get_char_index(ord("梯"))
assert catalogue("zh"), "the Chinese messages are missing"
server = ServerApp()
server.find_server_extensions()
assert server.jpserver_extensions.get("nnlib.stills"), "saving would not keep the stills"
assert server.jpserver_extensions.get("nnlib.no_delay"), "a drag would lag"
"""


def run(*command: str | Path, cwd: Path) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def files(folder: Path, paths: Iterable[Path]) -> dict[Path, bytes]:
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def check(outside: Path) -> None:
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT, cwd=outside)
    (wheel,) = outside.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        litter = [name for name in archive.namelist() if "/." in name or "__pycache__" in name]
    if litter:
        sys.exit(f"The wheel holds {litter}.")

    venv.create(outside / "env", with_pip=True)
    programs = outside / "env" / ("Scripts" if os.name == "nt" else "bin")
    install = ["install", "--quiet", "--no-compile", "--constraint", str(ROOT / "constraints.txt")]
    run(programs / "python", "-m", "pip", *install, wheel, cwd=outside)

    course = outside / "我的 course"
    for language in LANGUAGES:
        run(programs / "nnlib", "start", course, "--language", language, "--no-open", cwd=outside)
    if files(course, course.rglob("*.ipynb")) != files(NOTEBOOKS, every_edition()):
        sys.exit("The wheel's lessons are not those in notebooks/.")
    run(programs / "nnlib", "report", course, "--csv", "报告.csv", cwd=outside)
    run(programs / "python", "-c", USE_THE_DATA, cwd=outside)
    print(f"{wheel.name} ({wheel.stat().st_size / 1e6:.1f} MB) holds the whole course.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="课程 wheel ") as folder:
        check(Path(folder))
