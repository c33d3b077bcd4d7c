"""Answers many inputs in one process, with a changed copy of reference.py.

`mutant.py PROBLEM OLD NEW ...` replaces each OLD by its NEW. It reads inputs as JSON strings, one a line,
and writes each output so, or null if the solution raised an error.
"""

import json
import sys
from pathlib import Path

problem, *changes = sys.argv[1:]
source = Path(__file__).with_name("reference.py").read_text()
for old, new in zip(changes[::2], changes[1::2], strict=True):
    assert old in source, old
    source = source.replace(old, new)
del sys.argv[1:]
solution = {}
exec(source, solution)
for line in sys.stdin:
    try:
        output = solution["answer"](problem, json.loads(line))
    except (IndexError, KeyError, ValueError):
        output = None
    print(json.dumps(output), flush=True)
