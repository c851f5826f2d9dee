"""How much is taken. Each limit is checked before the work that it guards."""

from nnlib.language import later, tr

FILE_BYTES = 500_000_000
UNPACKED_BYTES = 1_000_000_000
ROWS = 1_000_000
COLUMNS = 5_000
CELLS = 50_000_000
CLASSES = 100
CATEGORIES = 100
FEATURES = 10_000
FEATURE_CELLS = 200_000_000
WEIGHTS = 5_000_000
ACTIVATIONS = 200_000_000
MODEL_BYTES = 100_000_000


def require(found: int, limit: int, message: str) -> None:
    if found > limit:
        raise ValueError(tr(message, found=f"{found:,}", limit=f"{limit:,}"))


def require_file_size(size: int, limit: int) -> None:
    message = later("The file is larger than the limit of {limit} bytes. Use a smaller one.")
    require(size, limit, message)


def require_unpacked_size(size: int) -> None:
    message = later("The file unpacks to {found} bytes, and the limit is {limit}. Save fewer rows.")
    require(size, UNPACKED_BYTES, message)


def require_shape(rows: int, columns: int) -> None:
    message = later("The table has {found} rows, and the limit is {limit}. Keep fewer rows.")
    require(rows, ROWS, message)
    message = later("The table has {found} columns, and the limit is {limit}. Keep fewer columns.")
    require(columns, COLUMNS, message)
    message = later("The table has {found} cells, and the limit is {limit}. Keep fewer rows.")
    require(rows * columns, CELLS, message)


def require_features(rows: int, features: int) -> None:
    message = later(
        "With one feature for each category there are {found} features, and the limit is "
        "{limit}. Leave columns out with ignore=[…]."
    )
    require(features, FEATURES, message)
    message = later(
        "Rows × features comes to {found}, and the limit is {limit}. Keep fewer rows, or leave "
        "columns out with ignore=[…]."
    )
    require(rows * features, FEATURE_CELLS, message)


def require_network(rows: int, units: int, weights: int) -> None:
    message = later("The network has {found} weights, and the limit is {limit}. Use fewer units.")
    require(weights, WEIGHTS, message)
    message = later("Rows × units comes to {found}, and the limit is {limit}. Use fewer units.")
    require(rows * units, ACTIVATIONS, message)
