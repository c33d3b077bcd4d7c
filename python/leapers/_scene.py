"""Fills in the library's scene, and passes on its notes as warnings."""

import json
import warnings
from typing import TypeAlias

from leapers import _native
from leapers._arguments import Limits

# A board, a position's bytes in a tuple, a map's bytes, or the name of a map's file.
Source: TypeAlias = _native.Board | tuple[bytes] | bytes | str | None


def solver(source: Source, limits: Limits = (None, None, None), **scene: object) -> _native.Solver:
    made = _native.Solver(json.dumps(scene), source, limits)
    for warning in made.warnings:
        warnings.warn(warning, stacklevel=3)
    return made
