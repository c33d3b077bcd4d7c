"""Fails unless every public Rust item of the last release is still there, with the same signature.

Both versions are read from rustdoc's JSON. Each public item becomes a line of text that does not
depend on which private module defines it, and every old line must be among the new ones.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

RELEASE = "1418694"
CRATES = ["leapers", "leapers-draw", "leapers-judge", "leapers-cli"]
TARGET = Path("target/released-api").resolve()
# Keys whose values no caller can observe.
INCIDENTAL = {"id", "impls", "items", "variants", "has_stripped_variants", "implementations"}
# Traits that stable Rust cannot name.
UNSTABLE = {"Freeze", "UnsafeUnpin", "StructuralPartialEq", "TrivialClone"}


def plain(value: Any) -> Any:
    """`value` without ids, module paths and the names of parameters."""
    if isinstance(value, list):
        return [plain(item) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {key: plain(item) for key, item in value.items() if key not in INCIDENTAL}
    if "path" in kept:
        kept["path"] = kept["path"].split("::")[-1]
    if "is_c_variadic" in kept:
        kept["inputs"] = [kind for _, kind in kept["inputs"]]
    return kept


def members(kind: Any) -> list[int]:
    """The public fields of a struct or a variant."""
    [shape] = kind.values() if isinstance(kind, dict) else [[]]
    return [id for id in (shape["fields"] if isinstance(shape, dict) else shape) if id is not None]


def lines(index: dict[str, Any], id: int, owner: str) -> Iterator[str]:
    item = index[str(id)]
    [(sort, inner)] = item["inner"].items()
    name, children = f"{owner}::{item['name']}", []
    if sort == "use" and str(inner["id"]) in index:
        yield from lines(index, inner["id"], owner)
    elif sort == "impl" and inner["trait"]:
        if not inner["blanket_impl"] and plain(inner["trait"])["path"] not in UNSTABLE:
            yield f"{owner}: {plain([inner[key] for key in ('trait', 'for', 'is_negative')])}"
            types = [id for id in inner["items"] if "assoc_type" in index[str(id)]["inner"]]
            name, children = owner, types
    elif sort in ("impl", "module"):
        name, children = owner, inner["items"]
    elif sort in ("struct", "enum", "variant"):
        parts = inner["variants"] if sort == "enum" else members(inner["kind"])
        is_open = "non_exhaustive" in item["attrs"] or "stripped_fields': True" in str(inner)
        # A caller may match on every part of a closed type, so adding one is a break too.
        closed = [] if is_open else [index[str(id)]["name"] for id in parts]
        yield f"{name}: {sort} {plain(inner.get('generics'))} {closed}"
        children = parts + inner.get("impls", [])
    else:
        yield f"{name}: {sort} {plain(inner)}"
    for child in children:
        yield from lines(index, child, name)


def interface(root: Path) -> set[str]:
    # The JSON output is not stable yet, but one toolchain writes both versions.
    flags = {"RUSTC_BOOTSTRAP": "1", "RUSTDOCFLAGS": "-Z unstable-options --output-format json"}
    command = ["cargo", "doc", "-q", "--locked", "--no-deps", "--lib", "--target-dir", str(TARGET)]
    found: set[str] = set()
    pages = {crate: TARGET / "doc" / f"{crate.replace('-', '_')}.json" for crate in CRATES}
    for page in pages.values():
        page.unlink(missing_ok=True)
    subprocess.run(command, cwd=root, env=os.environ | flags, check=True)
    for crate, page in pages.items():
        documented = json.loads(page.read_text())
        found.update(lines(documented["index"], documented["root"], crate))
    return found


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE], capture_output=True, check=True)
        # With today's dates, the files are newer than anything that cargo has cached.
        subprocess.run(["tar", "-xm", "-C", folder], input=archive.stdout, check=True)
        released = interface(Path(folder))
    lost = sorted(released - interface(Path.cwd()))
    print(*lost, f"{len(released) - len(lost)} of {len(released)} released items kept", sep="\n")
    sys.exit(bool(lost) or not released)


if __name__ == "__main__":
    main()
