"""A map as SciPy sees it."""

import numpy as np
from scipy.sparse import csr_matrix


def graph(costs, moves):
    """`costs` may be a mask of the open squares."""
    is_open = costs > 0
    height, width = is_open.shape
    ys, xs = np.nonzero(is_open)
    sources, landings = [], []
    for dx, dy in moves:
        x, y = xs + dx, ys + dy
        legal = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        legal[legal] = is_open[y[legal], x[legal]]
        sources.append((ys * width + xs)[legal])
        landings.append((y * width + x)[legal])
    edges = np.concatenate(sources), np.concatenate(landings)
    return csr_matrix((costs.ravel()[edges[1]].astype(float), edges), shape=(is_open.size,) * 2)
