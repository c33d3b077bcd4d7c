"""Fills in the library's scene, and passes on its notes as warnings."""

import json
import sys
import traceback
import warnings
from itertools import takewhile
from typing import TypeAlias

from leapers import _native
from leapers._arguments import Limits

# A board, a position's bytes in a tuple, a map's bytes, or the name of a map's file.
Source: TypeAlias = _native.Board | tuple[bytes] | bytes | str | None


def solver(source: Source, limits: Limits = (None, None, None), **scene: object) -> _native.Solver:
    made = _native.Solver(json.dumps(scene), source, limits)
    for warning in made.warnings:
        warnings.warn(warning, stacklevel=_callers_level())
    return made


def _callers_level() -> int:
    """The level of the stack, for a warning, at which this package was called."""
    frames = (frame for frame, _ in traceback.walk_stack(sys._getframe(1)))
    names = (str(frame.f_globals.get("__name__")) for frame in frames)
    return 1 + sum(1 for _ in takewhile(lambda name: name.startswith("leapers."), names))
