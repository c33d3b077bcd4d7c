"""Times the package beside SciPy and tcod. `scripts/bench` runs it on an optimised build."""

import statistics
import timeit

import leapers
import numpy as np
import tcod.path
from graphs import graph
from scipy.sparse import csgraph


def seconds(call):
    return statistics.median(timeit.repeat(call, number=1, repeat=5))


def terrain(random):
    """A frame's work in a game. Our times include making the solver; theirs leave out the graph."""
    costs = random.integers(0, 5, (200, 200))
    costs[:6, :6] = 1
    ends = random.choice(np.argwhere(leapers.field((0, 0), costs=costs).T >= 0), (2, 300))
    moves, edges = leapers.Solver().moves, graph(costs, leapers.Solver().moves)
    grid = tcod.path.CustomGraph(costs.shape)
    for dx, dy in moves:
        grid.add_edge((dy, dx), 1, cost=costs)
    # Its estimates take whole numbers for a step, which would overrate a knight.

    def by_tcod():
        for (x, y), (u, v) in zip(*ends, strict=True):
            finder = tcod.path.Pathfinder(grid)
            finder.add_root((y, x))
            yield costs[tuple(finder.path_to((v, u))[1:].T)].sum()

    assert list(by_tcod()) == [path.distance for path in leapers.paths(*ends, costs=costs)]
    peer, own = seconds(lambda: list(by_tcod())), seconds(lambda: leapers.paths(*ends, costs=costs))
    print(f"300 knight paths, 200x200 costs: {own * 1e3:.1f} ms; tcod {peer / own:.0f}x")

    ends = random.choice(
        np.argwhere(leapers.field((0, 0), costs=costs, piece="K").T >= 0), (2, 300)
    )
    astar = tcod.path.AStar(costs.T.astype(np.int8), diagonal=1)
    peer = seconds(
        lambda: [astar.get_path(*start, *target) for start, target in zip(*ends, strict=True)]
    )
    own = seconds(lambda: leapers.paths(*ends, costs=costs, piece="K"))
    print(f"300 king paths, 200x200 costs: {own * 1e3:.1f} ms; tcod's A* {peer / own:.0f}x")

    peer = seconds(lambda: csgraph.dijkstra(edges, indices=0))
    own = seconds(lambda: leapers.field((0, 0), costs=costs))
    print(f"field, 200x200 costs: {own * 1e3:.2f} ms; SciPy {peer / own:.0f}x")

    paths = seconds(lambda: leapers.paths(*ends, open_mask=costs > 0))
    distances = seconds(lambda: leapers.distances(*ends, open_mask=costs > 0))
    print(f"300 paths, no costs: {paths * 1e3:.1f} ms; {paths / distances:.1f}x their distances")


def main():
    random = np.random.default_rng(1)
    terrain(random)
    is_open = random.random((2048, 2048)) > 0.2
    is_open[:6, :6] = True
    edges = graph(is_open, leapers.Solver().moves)

    def theirs():
        return csgraph.dijkstra(edges, indices=0, unweighted=True)

    def ours():
        return leapers.field((0, 0), open_mask=is_open)

    assert np.array_equal(np.nan_to_num(theirs(), posinf=-1), ours().ravel())
    scipy, own = seconds(theirs), seconds(ours)
    print(f"field, 2048x2048 map: {own * 1e3:.1f} ms; SciPy {scipy:.2f} s, {scipy / own:.0f}x")

    starts, targets = random.integers(0, 300, size=(2, 10**6, 2))
    each = seconds(lambda: leapers.distances(starts, targets, board=300)) * 1e3
    print(f"a million knight queries from arrays: {each:.0f} ns each")

    small = is_open[:40, :40]
    nodes = np.flatnonzero(small)
    edges = graph(small, leapers.Solver().moves)[nodes][:, nodes]
    expected = np.nan_to_num(csgraph.shortest_path(edges, unweighted=True), posinf=-1)
    assert np.array_equal(expected, leapers.matrix(open_mask=small))
    scipy = seconds(lambda: csgraph.shortest_path(edges, unweighted=True))
    own = seconds(lambda: leapers.matrix(open_mask=small))
    print(f"all pairs, 40x40 map: {own * 1e3:.1f} ms; SciPy {scipy:.2f} s, {scipy / own:.0f}x")


if __name__ == "__main__":
    main()
