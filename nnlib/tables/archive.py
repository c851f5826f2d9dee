"""The model file's container: a versioned .npz of plain arrays and one JSON text."""

import io
import json
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from nnlib.arrays import Array
from nnlib.language import tr
from nnlib.tables import limits
from nnlib.tables.files import File, FilePath, read_bytes, write_atomically

VERSION = 1
_MARK = "nnlib_model_version"


def write(path: FilePath, about: dict[str, Any], arrays: dict[str, Array]) -> None:
    text = np.frombuffer(json.dumps(about, allow_nan=False).encode(), np.uint8)
    members: dict[str, Any] = {_MARK: np.array(VERSION), "about": text, **arrays}
    packed = io.BytesIO()
    np.savez(packed, **members)
    limits.require_file_size(packed.tell(), limits.MODEL_BYTES)  # never write what load refuses
    write_atomically(path, lambda stream: stream.write(packed.getvalue()), _is_model_file)


def _is_model_file(path: Path) -> bool:
    with path.open("rb") as stream:
        return _begins_as_model(stream.read(100))


def _begins_as_model(start: bytes) -> bool:
    """The mark is the first member, so even a file that was cut short is recognised."""
    return start.startswith(b"PK") and _MARK.encode() in start[:100]


def read(file: File) -> tuple[Any, dict[str, Array]]:
    data = read_bytes(file, limits.MODEL_BYTES)
    if not (data.startswith(b"PK") and _MARK.encode() in data):
        raise ValueError(tr("This is not a model file. load reads only what model.save wrote."))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as members:
            version = int(_array(members, f"{_MARK}.npy"))
            unpacked = sum(member.file_size for member in members.infolist())
            if version == VERSION and unpacked <= limits.MODEL_BYTES:
                arrays = {n.removesuffix(".npy"): _array(members, n) for n in members.namelist()}
                return json.loads(arrays["about"].tobytes()), arrays
    except Exception as error:  # zipfile, numpy and json each raise several kinds on damage
        raise damaged() from error
    if version > VERSION:
        raise ValueError(
            tr(
                "This model is in format {version}, and this nnlib reads format {known}. "
                "Update nnlib.",
                version=version,
                known=VERSION,
            )
        )
    limits.require_file_size(unpacked, limits.MODEL_BYTES)
    raise damaged()


def _array(members: zipfile.ZipFile, name: str) -> Array:
    with members.open(name) as member:  # reading to the end checks the member's CRC
        return np.load(io.BytesIO(member.read(limits.MODEL_BYTES)), allow_pickle=False)


def damaged() -> ValueError:
    return ValueError(tr("This model file is damaged. Use another copy, or fit and save it again."))
