"""Rebuild road_users.npz and its credits from the icons that road_users.csv lists.

It needs npm, which downloads the icons (150 MB), and rsvg-convert, which draws them.
"""

import csv
import io
import json
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from nnlib.arrays import Array
from nnlib.datasets.pictures import DATA, ROAD_USERS, SIDE

PACKAGE = "@iconify/json@2.2.562"
LICENCES = {"MIT", "ISC", "Apache-2.0", "CC-BY-4.0", "CC0-1.0"}  # those that CREDITS.md covers
# Sets with one author share drawings. So do these, whose authors differ.
DRAWN_AFTER = {"ic": "material-symbols", "mdi": "material-symbols", "lucide-extended": "lucide"}

IconSet = dict[str, Any]


def download(prefixes: set[str]) -> dict[str, IconSet]:
    files = {f"package/json/{prefix}.json": prefix for prefix in prefixes}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True)
        (tarball,) = Path(folder).glob("*.tgz")
        with tarfile.open(tarball) as archive:
            return {
                files[member.name]: json.load(file)
                for member in archive
                if member.name in files and (file := archive.extractfile(member))
            }


def draw(icon_set: IconSet, name: str) -> Array:
    """How much of each pixel the icon covers, from 0 to 255."""
    icon = {"left": 0, "top": 0, "width": 16, "height": 16} | icon_set | icon_set["icons"][name]
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" '
        'viewBox="{left} {top} {width} {height}">{body}</svg>'
    ).format(side=SIDE, **icon)
    png = subprocess.run(["rsvg-convert"], input=svg.encode(), capture_output=True, check=True)
    return np.asarray(Image.open(io.BytesIO(png.stdout)).convert("RGBA").getchannel("A"))


def family(prefix: str, sets: dict[str, IconSet]) -> str:
    """The first set by the same author, which names the group."""
    author = sets[DRAWN_AFTER.get(prefix, prefix)]["info"]["author"]["name"]
    return min(other for other in sets if sets[other]["info"]["author"]["name"] == author)


def credit(prefix: str, info: dict[str, Any]) -> str:
    author, licence = info["author"], info["license"]
    if licence["spdx"] not in LICENCES:
        raise SystemExit(f"{prefix} is under {licence['spdx']}, which CREDITS.md does not cover.")
    source, terms = author.get("url", ""), licence.get("url", "")
    cells = f"`{prefix}`", info["name"], f"© {author['name']}", source, licence["spdx"], terms
    return f"| {' | '.join(cells)} |\n"


def main() -> None:
    with Path(__file__).with_name("road_users.csv").open(encoding="utf-8") as file:
        classes = {row["icon"]: row["class"] for row in csv.DictReader(file)}
    icons = [icon.split(":") for icon in classes]
    sets = download({prefix for prefix, _ in icons})
    (DATA / "ICON_SETS.md").write_text(
        f"# The icon sets in road_users.npz\n\nFrom `{PACKAGE}`.\n\n"
        "| set | name | author | source | licence | the author's notice |\n"
        "| --- | --- | --- | --- | --- | --- |\n"
        + "".join(credit(prefix, sets[prefix]["info"]) for prefix in sorted(sets)),
        encoding="utf-8",
    )
    np.savez_compressed(
        DATA / "road_users.npz",
        pictures=[draw(sets[prefix], name) for prefix, name in icons],
        y=np.array([ROAD_USERS.index(name) for name in classes.values()], dtype=np.uint8),
        groups=[family(prefix, sets) for prefix, _ in icons],
        icons=list(classes),
    )


if __name__ == "__main__":
    main()
