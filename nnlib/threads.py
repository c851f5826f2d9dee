"""Short-lived limits on BLAS threads, whose idle spinning slows whatever runs beside them."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any


def _threads(pools: Any) -> int:
    return max((int(pool.num_threads) for pool in pools.lib_controllers), default=1)


def _on_one_thread(pools: Any) -> AbstractContextManager[object]:
    # A limit set inside another thread's would later "restore" that 1 for good.
    return pools.limit(limits=1) if _threads(pools) > 1 else nullcontext()


@cache
def _scipys_own_blas() -> Any:
    import scipy.linalg  # loads the library, so that it can be found
    from threadpoolctl import ThreadpoolController

    # Wheels keep it in scipy.libs or scipy/.dylibs. Other builds share numpy's, and cannot clash.
    package = str(Path(scipy.__file__).resolve().parent)
    pools = ThreadpoolController()
    paths = [pool["filepath"] for pool in pools.info()]
    return pools.select(filepath=[p for p in paths if str(Path(p).resolve()).startswith(package)])


def scipy_on_one_thread() -> AbstractContextManager[object]:
    """For the length of a `with` block. numpy keeps all its threads for the matrix products.

    numpy and SciPy each bring a BLAS whose idle threads spin. When calls to the two alternate,
    as they do in L-BFGS, training is several times slower.
    """
    return _on_one_thread(_scipys_own_blas())


@cache
def _numpys_blas() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")


def numpy_on_one_thread() -> AbstractContextManager[object]:
    """For the length of a `with` block of small products.

    They gain little from more threads, and take ten times as long when the threads must share
    their cores with a browser.
    """
    return _on_one_thread(_numpys_blas())


def usable_cores() -> int:
    """As many as BLAS is allowed, so that a limit set by the user holds for us too."""
    return _threads(_numpys_blas())


@cache
def _workers(_process: int) -> Any:
    """Kept, since starting a thread takes as long as a small block. A fork needs its own."""
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(os.cpu_count(), "nnlib")


def on_each_core(work: Callable[[int], Any], cores: int) -> list[Any]:
    """[work(0), …, work(cores − 1)], side by side. BLAS itself has one thread for that long."""
    with numpy_on_one_thread():
        others = [_workers(os.getpid()).submit(work, core) for core in range(1, cores)]
        return [work(0), *(other.result() for other in others)]
