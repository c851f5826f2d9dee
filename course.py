"""Open the course, or test it. The first run installs what it needs into .venv.

python3 course.py [FOLDER] [--language zh] [JupyterLab's options]
python3 course.py test [pytest's options]
"""

# Annotations are quoted so that an old Python gets as far as being told that it is too old.
import hashlib
import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST, NEWEST_TESTED = (3, 11), (3, 13)
WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if WINDOWS else "bin/python"))
UNFINISHED = VENV / "nnlib-installing"
COURSE, COURSE_AND_TESTS = ".", ".[test]"
# A notebook's cells must stay on one worker, and the workers already fill the cores.
PARALLEL = ["-n", "auto", "--maxprocesses", "4", "--dist", "loadfile"]
THREAD_LIMITS = ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"]


def succeeds(*arguments: str) -> bool:
    """Whether the environment's Python exists and runs `arguments` without error."""
    try:
        return subprocess.run([PYTHON, "-I", *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def run(command: "list[str]", remedy: str) -> None:
    if subprocess.call(command, cwd=ROOT) != 0:
        sys.exit(f"\nSetting up failed, for the reason above. {remedy}")


def make_environment() -> None:
    """Leave a Python with pip in .venv. One that already works there is kept."""
    usable = succeeds("-c", f"import sys; sys.exit(sys.version_info < {OLDEST})")
    if usable and succeeds("-m", "pip", "--version"):
        return
    if not (importlib.util.find_spec("venv") and importlib.util.find_spec("ensurepip")):
        sys.exit(
            "This Python cannot make virtual environments. On Debian or Ubuntu, run\n"
            f"    sudo apt install python3.{sys.version_info[1]}-venv\n"
            "and then this command again."
        )
    remedy = f"Delete {VENV} and run this command again."
    if usable:
        run([PYTHON, "-m", "ensurepip", "--upgrade"], remedy)
    else:
        run([sys.executable, "-m", "venv", "--clear", str(VENV)], remedy)


def stamp(target: str) -> Path:
    """The file that says `target` is installed, from this folder, with today's requirements."""
    requirements = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    digest = hashlib.sha256(repr((target, ROOT, requirements)).encode()).hexdigest()
    return VENV / f"nnlib-installed-{digest[:16]}"


def link_by_relative_path() -> None:
    """Python 3.11 reads .pth files in the system's encoding, which may garble a folder's name."""
    packages = "Lib/site-packages" if WINDOWS else "lib/*/site-packages"
    for link in VENV.glob(f"{packages}/*nnlib*.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")


def install(target: str) -> None:
    stamped = stamp(target).exists() or stamp(COURSE_AND_TESTS).exists()
    if stamped and succeeds("-c", "import nnlib"):
        return
    print(f"Installing into {VENV}. This needs the network, and a few minutes.", flush=True)
    make_environment()
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--editable", target]
    if sys.version_info[:2] <= NEWEST_TESTED:
        pip += ["--constraint", "constraints.txt"]
    else:
        print("This Python is newer than any that the course was tested on.", flush=True)
    if UNFINISHED.exists():
        pip += ["--ignore-installed"]  # pip would take a half-written package for a whole one
    UNFINISHED.touch()
    run(pip, "Check the network and run this command again.")
    link_by_relative_path()
    for old in VENV.glob("nnlib-installed-*"):
        old.unlink()
    UNFINISHED.replace(stamp(target))


def hand_over(*arguments: str) -> None:
    """Run the environment's Python in our place, so that Ctrl+C is its to answer."""
    command = [PYTHON, "-P", *arguments]
    if WINDOWS:  # whose exec returns to the prompt at once
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(arguments: "list[str]") -> None:
    if sys.version_info[:2] < OLDEST:
        sys.exit(
            f"The course needs Python 3.11 or later, and this is {sys.version.split()[0]}.\n"
            "Install Python 3.13 from https://www.python.org/downloads/ and run this file with it."
        )
    if arguments[:1] == ["test"]:
        install(COURSE_AND_TESTS)
        os.chdir(ROOT)
        os.environ.update(dict.fromkeys(THREAD_LIMITS, "1"))
        hand_over("-m", "pytest", *PARALLEL, *arguments[1:])
    else:
        install(COURSE)
        hand_over("-m", "nnlib", "start", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command again to finish setting up.")
