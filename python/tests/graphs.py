"""A map as SciPy sees it."""

import numpy as np
from scipy.sparse import csr_matrix


def graph(is_open, moves):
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
    return csr_matrix((np.ones(len(edges[0])), edges), shape=(is_open.size,) * 2)
