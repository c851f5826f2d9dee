"""One module for each explorer: its numbers, its picture, and `explore()` with its controls."""
