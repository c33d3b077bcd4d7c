from __future__ import annotations

import os
from collections.abc import Iterable
from typing import SupportsIndex, TypeAlias

from numpy.typing import ArrayLike

from leapers import _arguments, _native
from leapers._arguments import Pair, PairLike, SquareLike

BoardLike: TypeAlias = "Board | str | SupportsIndex | PairLike"


class Board:
    """A board, which may have blocked squares. It draws itself in Jupyter.

    Give at most one of these; with none, the board is 8x8.

    - ``board``: a side, ``(width, height)``, ``"infinite"``, ``"half-plane"``, ``"quadrant"``, or
      another Board.
    - ``map``: the path of a text grid or a MovingAI map. ``open_chars`` lists its open characters.
    - ``open_mask`` or ``blocked_mask``: a 2-D array of bool, indexed ``[y, x]``.

    ``block`` blocks one more square, or several.

    >>> board = Board(blocked_mask=[[False, True, False], [False, False, False]], block=["a1"])
    >>> board.size, board.is_open((1, 0)), board.is_open((0, 1))
    ((3, 2), False, False)
    """

    __module__ = "leapers"

    def __init__(
        self,
        board: BoardLike | None = None,
        *,
        map: str | os.PathLike[str] | None = None,
        open_chars: str | None = None,
        open_mask: ArrayLike | None = None,
        blocked_mask: ArrayLike | None = None,
        block: SquareLike | Iterable[SquareLike] = (),
    ) -> None:
        if sum(source is not None for source in (board, map, open_mask, blocked_mask)) > 1:
            raise TypeError("give only one of board, map, open_mask and blocked_mask")
        if open_chars is not None and map is None:
            raise TypeError("open_chars goes with map")
        self._native: _native.Board
        if map is not None:
            self._native = _native.Board.read(map, open_chars)
        elif open_mask is not None:
            self._native = _native.Board.from_mask(_arguments.mask(open_mask, "open_mask"), True)
        elif blocked_mask is not None:
            blocked = _arguments.mask(blocked_mask, "blocked_mask")
            self._native = _native.Board.from_mask(blocked, False)
        elif isinstance(board, Board):
            self._native = board._native
        else:
            self._native = _native.Board.parse(_shape(8 if board is None else board))
        if blocks := [self.square(square) for square in _arguments.one_or_many(block)]:
            self._native = self._native.with_blocked(blocks)

    @property
    def size(self) -> Pair | None:
        """``(width, height)``, or None if the board is unbounded."""
        return self._native.size()

    def square(self, square: SquareLike) -> Pair:
        """The ``(x, y)`` of a chess name, a letter on the map, or a pair."""
        if isinstance(square, str):
            return self._native.parse_square(square)
        return _arguments.pair(square, "a square")

    def is_open(self, square: SquareLike) -> bool:
        """Whether a piece may stand on the square."""
        return self._native.is_open(self.square(square))

    def to_svg(self) -> str:
        """A picture of the board."""
        return self._native.draw()

    _repr_svg_ = to_svg

    def __repr__(self) -> str:
        return f"<leapers.Board {self._native.shape()}>"


def _shape(board: object) -> str:
    if isinstance(board, str):
        return board
    if getattr(board, "ndim", 0) > 1:
        raise TypeError("a board from an array is open_mask or blocked_mask")
    if _arguments.is_sequence(board):
        return "{}x{}".format(*_arguments.pair(board, "a board's size"))
    return str(_arguments.integer(board, "a board's side"))
