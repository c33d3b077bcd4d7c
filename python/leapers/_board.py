from __future__ import annotations

import os
import sys
import warnings
import weakref
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from leapers import _arguments, _native, _pickling, _scene, _terrain
from leapers._arguments import Pair, PairLike, SquareLike
from leapers._drawing import Drawable, Style
from leapers._terrain import Costs, Portals

Cells: TypeAlias = str | Iterable[str | float]
BoardLike: TypeAlias = "Board | str | SupportsIndex | PairLike"


class Board(Drawable):
    """A board, which may have blocked squares. It draws itself in Jupyter.

    Give at most one of these; with none, the board is 8x8.

    - ``board``: a side, ``(width, height)``, ``"infinite"``, ``"half-plane"``, ``"quadrant"``, or
      another Board.
    - ``map``: the path of a map file in any form that the command reads, or ``map_text``: the map
      itself. ``open_chars`` lists its open characters, or ``open_cells`` its open whole cells.
      ``size`` tells its squares from labels and borders, or folds a flat list. ``layer`` picks a layer
      of a Tiled map. In a picture, brightness under ``threshold`` of 255 is blocked.
    - ``position``: a chess position as FEN or a Lichess address, or the path of a file with one. With ``safe``, no move
      lands on a square that the other side attacks, except on the target.
    - ``open_mask`` or ``blocked_mask``: a 2-D array of bool, indexed ``[y, x]``.

    ``block`` blocks one more square, or several. ``max_memory_mb`` limits the reading of a map.

    These add terrain:

    - ``costs``: what it costs to land on each square. It is a 2-D array of integers, in which 0 or less
      is blocked, and which can be the board by itself. For a map it is also ``{"W": 2, "L": 5}``, or
      ``"cells"`` if a number is its own cost.
    - ``portals`` and ``one_way_portals``: pairs of squares, each of which is one more move.
    - ``wrap``: ``"x"``, ``"y"`` or ``"both"`` joins those edges.
    - ``open_ends``: a blocked start or target is open for its own question.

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
        map_text: str | bytes | None = None,
        open_chars: str | None = None,
        open_cells: Cells | None = None,
        size: str | SupportsIndex | PairLike | None = None,
        layer: str | None = None,
        threshold: int | None = None,
        open_mask: ArrayLike | None = None,
        blocked_mask: ArrayLike | None = None,
        position: str | os.PathLike[str] | None = None,
        safe: bool = False,
        block: SquareLike | Iterable[SquareLike] = (),
        costs: Costs | None = None,
        portals: Portals = (),
        one_way_portals: Portals = (),
        wrap: str | None = None,
        open_ends: bool = False,
        max_memory_mb: int | None = None,
    ) -> None:
        if sum(given is not None for given in (board, map, map_text, open_mask, blocked_mask)) > 1:
            raise TypeError("give only one of board, map, map_text, open_mask and blocked_mask")
        if position is not None and any(
            it is not None for it in (map, map_text, open_mask, blocked_mask)
        ):
            raise TypeError("a position cannot go with a map or a mask")
        if safe and position is None:
            raise TypeError("safe goes with position")
        if open_chars is not None and open_cells is not None:
            raise TypeError("give open_chars or open_cells, not both")
        source: _scene.Source = _source(map, map_text)
        if source is None and (open_chars is not None or open_cells is not None):
            raise TypeError("open_chars and open_cells go with map or map_text")
        # What a position was made from, since its men and its blocked squares do not tell.
        self._position: tuple[bytes, bool, list[Pair]] | None = None
        if position is not None:
            self._position = _fen(position), bool(safe), []
            source = self._position[:1]
        elif open_mask is not None:
            source = _native.Board.from_mask(_arguments.mask(open_mask, "open_mask"), True)
        elif blocked_mask is not None:
            source = _native.Board.from_mask(_arguments.mask(blocked_mask, "blocked_mask"), False)
        elif isinstance(board, Board):
            source, self._position = board._native, board._position
        blocks = [_arguments.square_text(item) for item in _arguments.one_or_many(block)]
        shape, cost_list = None if board is None else _shape(board), _terrain.cost_list(costs)
        array = None if costs is None or cost_list is not None else _terrain.cost_array(costs)
        if array is not None and source is None:
            shape = shape or _shape(array.shape[::-1])
        self._made = _scene.solver(
            source,
            _arguments.limits(None, max_memory_mb, None),
            board=shape,
            safe=bool(safe),
            open=open_chars,
            open_cells=_cells(open_cells),
            size=None if size is None else _shape(size),
            layer=layer,
            threshold=None if threshold is None else _brightness(threshold),
            block=blocks,
            costs=cost_list,
        )
        self._native: _native.Board = self._made.board()
        if array is not None:
            if array.shape[::-1] != self.size:
                raise ValueError(
                    f"the costs are {_shape(array.shape[::-1])}, but the board is {_shape(self)}"
                )
            self._native = self._native.with_costs(array)
        self._add_terrain(portals, one_way_portals, wrap, open_ends)
        if self._position is not None:
            squares = self._native.parse_squares(" ".join(blocks))
            self._position = (*self._position[:2], self._position[2] + squares)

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

    @property
    def open_mask(self) -> NDArray[np.bool_]:
        """A new array, indexed ``[y, x]``, of whether each square of a finite board is open.

        A board never changes. To edit one, change this copy and give it to ``Board(open_mask=...)``.
        """
        cells = self._native.mask()
        # Every view of the mask keeps `flat` alive, so it is dropped with the last of them.
        flat, caller = np.frombuffer(cells.data, np.bool_), sys._getframe(1)
        place = id(caller), caller.f_lineno
        weakref.finalize(flat, _warn_if_lost, cells, int(np.count_nonzero(cells)), place)
        return flat.reshape((self.size or (0, 0))[::-1])

    @property
    def named_squares(self) -> dict[str, Pair]:
        """The squares that a map names with a letter."""
        return dict(self._native.names())

    def chess_name(self, square: SquareLike) -> str | None:
        """Such as ``"e4"``, or None if the square is off the board or the board has no such names."""
        return self._native.chess_name(self.square(square))

    def _add_terrain(
        self, portals: Portals, one_way: Portals, wrap: str | None, open_ends: bool
    ) -> None:
        self._native = _scene.solver(
            self._native,
            portal=_terrain.portal_list(portals),
            one_way_portal=_terrain.portal_list(one_way),
            wrap=wrap,
            open_ends=bool(open_ends),
        ).board()

    def _open_square(self, square: SquareLike, role: str) -> Pair:
        """A name is checked here, so that a fault can repeat it."""
        if isinstance(square, str):
            return self._native.parse_open_square(square, role)
        return self.square(square)

    def _picture(self, style: Style) -> bytes:
        return _native.draw_board(self._native, style)

    def __getstate__(self) -> dict[str, Any]:
        shape, blocks, names = self._native.shape(), self._native.blocks(), self._native.names()
        bits = np.packbits(self._native.mask()).tobytes() if blocks is None else None
        costs = self._native.costs()
        return _pickling.stored(
            shape=shape,
            blocks=blocks,
            open_bits=bits,
            names=names,
            position=self._position,
            costs=None if costs is None else costs.astype("<u2").tobytes(),
            terrain=self._native.terrain(),
        )

    def __setstate__(self, state: dict[str, Any]) -> None:
        _pickling.check(state)
        self._position = state["position"]
        source: _scene.Source = None
        safe, blocks = False, state["blocks"] or []
        if self._position is not None:
            source, safe, blocks = self._position[:1], bool(self._position[1]), self._position[2]
        elif state["open_bits"] is not None:
            width, height = map(int, state["shape"].split("x"))
            mask = np.unpackbits(np.frombuffer(state["open_bits"], np.uint8), count=width * height)
            source = _native.Board.from_mask(mask.reshape(height, width), True).with_names(
                state["names"]
            )
        self._made = _scene.solver(
            source, board=state["shape"], safe=safe, block=[*map(_arguments.square_text, blocks)]
        )
        self._native = self._made.board()
        if state.get("costs") is not None:
            costs = np.frombuffer(state["costs"], "<u2").astype(np.uint16)
            self._native = self._native.with_costs(costs.reshape((self.size or (0, 0))[::-1]))
        portals, wrap, open_ends = state.get("terrain", ([], None, False))
        usable = [ends for ends in portals if open_ends or all(map(self.is_open, ends))]
        self._add_terrain((), usable, wrap, open_ends)

    def __repr__(self) -> str:
        return f"<leapers.Board {self._native.shape()}>"


def _warn_if_lost(cells: NDArray[np.bool_], were_open: int, place: tuple[int, int]) -> None:
    """A mask that is changed and dropped on the line that asked for it was meant to change the board."""
    # The frames are this one, the finalizer's and the caller's.
    caller = sys._getframe(1).f_back
    if caller and (id(caller), caller.f_lineno) == place and np.count_nonzero(cells) != were_open:
        cause = "open_mask is a copy, so this write is lost: use Board(board, block=...)"
        warnings.warn(cause, stacklevel=3)


def _brightness(threshold: int) -> int:
    if not 0 <= (level := _arguments.integer(threshold, "threshold")) <= 255:
        raise ValueError(f"threshold runs from 0 to 255, not {level}")
    return level


def _shape(board: object) -> str:
    if isinstance(board, Board):
        return board._native.shape()
    if isinstance(board, str):
        return board
    if getattr(board, "ndim", 0) > 1:
        raise TypeError("a board from an array is open_mask or blocked_mask")
    if _arguments.is_sequence(board):
        return "{}x{}".format(*_arguments.pair(board, "a board's size"))
    return str(_arguments.integer(board, "a board's side"))


def _source(path: str | os.PathLike[str] | None, text: str | bytes | None) -> str | bytes | None:
    """A file's name as str, or its content as bytes."""
    if path is not None:
        return os.fsdecode(path)
    if not isinstance(text, str | bytes | None):
        raise TypeError(f"map_text must be str or bytes, not {type(text).__name__}")
    return text.encode() if isinstance(text, str) else text


def _fen(position: str | os.PathLike[str]) -> bytes:
    if isinstance(position, str) and not os.path.exists(position):
        return position.encode()
    with open(position, "rb") as file:
        # Past its limit of 4 MB, the reader refuses it.
        return file.read(5 << 20)


def _cells(cells: Cells | None) -> list[str] | None:
    if cells is None:
        return None
    return cells.split(",") if isinstance(cells, str) else [str(cell) for cell in cells]
