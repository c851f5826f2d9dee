"""A user's file → features → a fitted model that can be saved."""

from nnlib.tables.fitting import Split, fit, split
from nnlib.tables.model import Model, load
from nnlib.tables.table import Table, read_table

__all__ = ["Model", "Split", "Table", "fit", "load", "read_table", "split"]
