from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from leapers import _arguments, _native
from leapers._arguments import Pair, PairLike, SquareLike
from leapers._board import Board, BoardLike
from leapers._results import HeatMap, Path, Survey, heat_map

Starts: TypeAlias = SquareLike | Iterable[SquareLike]


class Solver:
    """One piece on one board. It can be reused, and shared between threads.

    ``piece`` is a name, legs ``(a, b)``, Betza notation or a compound such as ``"knight+camel"``.
    ``moves`` gives exactly the ``(dx, dy)`` jumps instead. With neither, the piece is the knight.
    The board's arguments are those of :class:`Board`. ``threads`` caps the threads, and past
    ``max_memory_mb`` or ``max_steps`` a call raises :class:`LimitError`.

    >>> solver = Solver("zebra", 10)
    >>> solver.distance((0, 0), (9, 9)), solver.count((0, 0), (2, 3))
    (6, 1)
    """

    __module__ = "leapers"

    def __init__(
        self,
        piece: str | PairLike | None = None,
        board: BoardLike | None = None,
        *,
        moves: str | Iterable[PairLike] | None = None,
        map: str | os.PathLike[str] | None = None,
        open_chars: str | None = None,
        open_mask: ArrayLike | None = None,
        blocked_mask: ArrayLike | None = None,
        block: SquareLike | Iterable[SquareLike] = (),
        threads: int | None = None,
        max_memory_mb: int | None = None,
        max_steps: int | None = None,
    ) -> None:
        self._board = Board(
            board,
            map=map,
            open_chars=open_chars,
            open_mask=open_mask,
            blocked_mask=blocked_mask,
            block=block,
        )
        limits = _arguments.limits(threads, max_memory_mb, max_steps)
        mover = _mover(piece, moves)
        self._native = _native.Solver(mover, moves is not None, self._board._native, limits)

    @property
    def board(self) -> Board:
        """The board."""
        return self._board

    @property
    def moves(self) -> list[Pair]:
        """The piece's ``(dx, dy)`` moves, in order."""
        return self._native.moves()

    def distance(self, start: SquareLike, target: SquareLike) -> int | None:
        """The fewest moves, or None if there is no path."""
        return self._native.distance(*self._ends(start, target))

    def distances(self, starts: ArrayLike, targets: ArrayLike) -> NDArray[np.int64]:
        """Many distances on all cores, with -1 for no path.

        Both are integer arrays whose last axis is ``(x, y)``. The other axes broadcast.
        """
        starts, targets = np.broadcast_arrays(
            _arguments.square_array(starts, "starts"), _arguments.square_array(targets, "targets")
        )
        flat = self._native.distances(starts.reshape(-1, 2), targets.reshape(-1, 2))
        return flat.reshape(starts.shape[:-1])

    def path(self, start: SquareLike, target: SquareLike) -> Path | None:
        """One shortest path, or None if there is none."""
        found = self._native.path(*self._ends(start, target))
        return None if found is None else Path(found, self._board._native)

    def all_paths(self, start: SquareLike, target: SquareLike) -> Iterator[Path]:
        """Every shortest path, found as it is asked for, ordered by the paths' moves."""
        paths = self._native.all_paths(*self._ends(start, target))
        return (Path(found, self._board._native) for found in _until_none(paths))

    def count(self, start: SquareLike, target: SquareLike) -> int:
        """The number of shortest paths, which is 0 if there is no path."""
        return self._native.count(*self._ends(start, target))

    def field(self, starts: Starts, *, within: int | None = None, reverse: bool = False) -> HeatMap:
        """The distance from the nearest start to every square, indexed ``[y, x]``.

        ``starts`` is one square or several. Blocked and unreached squares are -1. ``within`` stops
        at that many moves, and ``reverse`` measures toward the starts. On an unbounded board the
        array is the smallest rectangle around the reached squares; see its ``origin``.
        """
        origin, (width, height), cells = self._native.field(*self._spread(starts, within), reverse)
        draw = partial(_native.draw_field, self._board._native, origin, width)
        return heat_map(cells.reshape(height, width), origin, draw)

    def shells(
        self, starts: Starts, *, within: int | None = None, reverse: bool = False
    ) -> NDArray[np.int64]:
        """How many squares lie at each distance. The arguments are those of :meth:`field`."""
        return self._native.shells(*self._spread(starts, within), reverse).view(np.int64)

    def survey(self) -> Survey:
        """The components, diameter and radius of a finite board."""
        components, extent = self._native.survey()
        return Survey(components) if extent is None else Survey(components, *extent)

    def _ends(self, start: SquareLike, target: SquareLike) -> tuple[Pair, Pair]:
        return self._board.square(start), self._board.square(target)

    def _spread(self, starts: Starts, within: int | None) -> tuple[list[Pair], int | None]:
        squares = _arguments.one_or_many(starts)
        most = None if within is None else _arguments.integer(within, "within", least=0)
        return [self._board.square(square) for square in squares], most

    def __repr__(self) -> str:
        return f"<leapers.Solver: {self._native.piece()} on {self._board._native.shape()}>"


def _mover(
    piece: str | PairLike | None, moves: str | Iterable[PairLike] | None
) -> str | list[Pair]:
    if moves is not None and piece is not None:
        raise TypeError("give piece or moves, not both")
    if moves is not None:
        return moves if isinstance(moves, str) else [_arguments.pair(m, "a move") for m in moves]
    if piece is None:
        return "knight"
    return piece if isinstance(piece, str) else "{},{}".format(*_arguments.pair(piece, "the legs"))


def _until_none(paths: _native.AllPaths) -> Iterator[_native.Path]:
    while (found := paths.next()) is not None:
        yield found
