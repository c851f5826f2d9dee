"""What the `nnlib` command does: hand out the lessons, open them, and report on them."""
