"""A pickle holds plain values and the number of their format, so that later releases can read it."""

from typing import Any

# Format 2 adds terrain. What format 1 lacks has its default.
VERSION = 2


def stored(**values: Any) -> dict[str, Any]:
    return {"version": VERSION, **values}


def check(state: dict[str, Any]) -> None:
    if state["version"] > VERSION:
        raise ValueError(f"this pickle has format {state['version']}, from a later leapers")
