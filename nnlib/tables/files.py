"""Reading no more than a limit, and writing all or nothing."""

import os
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from nnlib.language import tr
from nnlib.tables import limits

FilePath = str | os.PathLike[str]
File = FilePath | bytes | bytearray | memoryview | IO[Any]


def read_bytes(file: File, limit: int) -> bytes:
    if isinstance(file, str | os.PathLike):
        path = Path(file).expanduser()
        if not path.is_file():
            raise FileNotFoundError(
                tr(
                    "There is no file {path!r}. A path starts from the folder {folder}.",
                    path=os.fspath(file),
                    folder=Path.cwd(),
                )
            )
        limits.require_file_size(path.stat().st_size, limit)
        return path.read_bytes()
    data = file.read(limit + 1) if hasattr(file, "read") else file
    if not isinstance(data, str | bytes | bytearray | memoryview):
        raise TypeError(
            tr("Give a path, an open file or its bytes, not {kind}.", kind=type(file).__name__)
        )
    limits.require_file_size(len(data), limit)
    return data.encode() if isinstance(data, str) else bytes(data)


def write_atomically(
    file: FilePath, write: Callable[[IO[bytes]], object], is_earlier_copy: Callable[[Path], bool]
) -> None:
    """Write beside the file, then swap. Only an earlier file of the same kind is replaced."""
    path = Path(file).expanduser().resolve()
    if not path.parent.is_dir():
        raise FileNotFoundError(tr("There is no folder {folder}.", folder=path.parent))
    if path.exists() and not (
        path.is_file() and (not path.stat().st_size or is_earlier_copy(path))
    ):
        raise FileExistsError(
            tr(
                "{path} holds something else, and was left as it is. Choose another name.",
                path=os.fspath(file),
            )
        )
    draft = path.with_name(f".nnlib-{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as stream:
            write(stream)
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
