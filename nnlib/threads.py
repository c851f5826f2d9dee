"""Short-lived limits on BLAS threads, whose idle spinning slows whatever runs beside them."""

from collections.abc import Callable, Iterator, Sequence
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


def map_on_all_cores(function: Callable[[Any], Any], items: Sequence[Any]) -> Iterator[Any]:
    """`map`, with as many threads as BLAS is allowed. BLAS itself has one for that long."""
    from concurrent.futures import ThreadPoolExecutor

    cores = _threads(_numpys_blas())
    if cores == 1:
        yield from map(function, items)
        return
    with numpy_on_one_thread(), ThreadPoolExecutor(cores) as workers:
        yield from workers.map(function, items)
