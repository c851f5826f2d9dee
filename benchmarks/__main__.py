"""Print the tables of docs/speed.md."""

import argparse
from importlib import import_module

from benchmarks.timing import HEADER

PARTS = ["sliders", "training", "gradients", "tables", "waiting"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    for part in parser.parse_args().only:
        try:
            module = import_module(f"benchmarks.{part}")
        except ModuleNotFoundError as error:
            parser.exit(1, f"{part} needs {error.name}. Run `pip install -e .[test,benchmark]`.\n")
        print(f"\n## {part}\n\n{HEADER}")
        for row in module.rows():
            print(row, flush=True)


main()
