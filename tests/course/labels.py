"""Finds labels that cover each other."""

import itertools


def collisions(labels):
    """The pairs of texts whose boxes overlap."""
    return [
        (a, b)
        for (a, p), (b, q) in itertools.combinations(labels, 2)
        if p.x < q.right and q.x < p.right and p.y < q.bottom and q.y < p.bottom
    ]
