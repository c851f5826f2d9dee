"""Tools for the maintainers of the course. Run each as `python -m scripts.NAME`."""
