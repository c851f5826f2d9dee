"""Exercises, and the checker that names the mistake."""
