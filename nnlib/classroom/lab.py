"""Open a lesson in JupyterLab."""

import os
import sysconfig
from pathlib import Path

# Our defaults: localhost, no news, no network calls. As files, they give way to the command line.
CONFIG = Path(__file__).parent / "jupyter"


def open_lab(folder: Path, lesson: Path, options: list[str]) -> None:
    """Serve `folder` until the server is stopped. `options` are JupyterLab's own."""
    _put_first("JUPYTER_CONFIG_PATH", str(CONFIG))
    # This environment's kernel, not another "python3" that the user once registered.
    _put_first("JUPYTER_PATH", str(Path(sysconfig.get_path("data"), "share", "jupyter")))
    _put_first("PATH", sysconfig.get_path("scripts"))

    from jupyterlab.labapp import LabApp

    first_page = f"--LabApp.default_url=/lab/tree/{lesson.as_posix()}"
    if not any(option.startswith("--LabApp.default_url") for option in options):
        options = [first_page, *options]
    LabApp.launch_instance([f"--ServerApp.root_dir={folder.resolve()}", *options])


def takes_value(option: str) -> bool:
    """Whether JupyterLab reads the word after `option` as its value, as in `--port 9000`."""
    if not option.startswith("-") or "=" in option:
        return False

    from jupyter_server.serverapp import flags as server_flags
    from jupyterlab.labapp import LabApp

    return option.lstrip("-") not in {*LabApp.flags, *server_flags}


def _put_first(variable: str, folder: str) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [folder, os.environ.get(variable)]))
