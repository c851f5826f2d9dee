"""The course's data. Nothing here needs the network; data/CREDITS.md says whose work it is."""

from nnlib.datasets.dataset import Dataset
from nnlib.datasets.pictures import digits, road_users, shift, shifted
from nnlib.datasets.plane import PLANE_SETS, blobs, circles, moons, spirals, xor

__all__ = [
    "PLANE_SETS",
    "Dataset",
    "blobs",
    "circles",
    "digits",
    "moons",
    "road_users",
    "shift",
    "shifted",
    "spirals",
    "xor",
]
