"""Short-lived limits on BLAS threads, whose idle spinning slows whatever runs beside them."""

from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Any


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
    limit: AbstractContextManager[object] = _scipys_own_blas().limit(limits=1)
    return limit


@cache
def _numpys_blas() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")


def numpy_on_one_thread() -> AbstractContextManager[object]:
    """For the length of a `with` block of small products.

    They gain little from more threads, and take ten times as long when the threads must share
    their cores with a browser.
    """
    limit: AbstractContextManager[object] = _numpys_blas().limit(limits=1)
    return limit
