"""Times the command beside the C programs here, then alone, and prints those tables of docs/speed.md.

    race.py BINARY [WORD]     only the jobs whose names contain WORD

Whole processes are timed in turns, and their answers must agree.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import maps

Command = list[str | Path]


class Job(NamedTuple):
    name: str
    ours: Command
    theirs: Command
    runs: int = 5
    columns: int = 1
    """Of our output, the last of each so many numbers is the answer."""


def open_squares(rows: maps.Rows) -> list[str]:
    return [
        f"{x},{y}" for y, row in enumerate(rows) for x, cell in enumerate(row) if cell not in "@#"
    ]


def jobs(folder: Path, random: Random) -> Iterator[Job]:
    def save(name: str, lines: list[str]) -> Path:
        (folder / name).write_text("\n".join(lines) + "\n")
        return folder / name

    def ask(squares: list[str], count: int) -> Path:
        return save("queries", [",".join(random.choices(squares, k=2)) for _ in range(count)])

    yield Job("`table 300`", ["table", "300"], ["baseline", "table", "300"])

    def place() -> str:
        return f"{random.randrange(300)} {random.randrange(300)}"

    cases = save("cases", ["1000000", *(f"300\n{place()}\n{place()}" for _ in range(10**6))])
    yield Job("a million cases", ["solve", "boj-7562", cases], ["baseline", "cases", cases])

    board = save("map", [row.replace("@", "#") for row in maps.scattered(random, 4096)])
    shells: Command = ["field", "0,0", "--map", board, "--shells"]
    yield Job("shells, scattered 4096", shells, ["baseline", "shells", board], columns=2)

    queen: Command = ["--piece", "queen"]
    peer: Command = ["queen", board]
    yield Job("queen's shells, scattered 4096", [*shells, *queen], peer, columns=2)

    rows = maps.scattered(random, 1024)
    save("map", [row.replace("@", "#") for row in rows])
    queries = ask(open_squares(rows), 300)
    routes: Command = ["batch", queries, "--map", board, *queen]
    yield Job("300 queen's queries, scattered 1024", routes, [*peer, queries])

    def costly(side: int) -> maps.Rows:
        def cost(cell: str) -> str:
            return "#" if cell == "@" else random.choice("1234")

        rows = ["".join(map(cost, row)) for row in maps.scattered(random, side)]
        save("map", rows)
        return rows

    costs: Command = ["--costs", "cells"]
    costly(4096)
    yield Job("shells with costs, scattered 4096", [*shells, *costs], ["costs", board], columns=2)
    ask(open_squares(costly(1024)), 300)
    routes = ["batch", queries, "--map", board, *costs]
    yield Job("300 queries with costs, scattered 1024", routes, ["costs", board, queries])

    rows = maps.scattered(random, 2048)
    board = save("map", [row.replace("@", "#") for row in rows])
    queries = ask(open_squares(rows), 500)
    batch: Command = ["batch", queries, "--map", board]
    yield Job("500 queries, scattered 2048", batch, ["baseline", "routes", board, queries])

    for name, rows in [
        ("narrow maze", maps.maze(random, 512, 2)),
        ("wide maze", maps.maze(random, 512, 8)),
        ("rooms", maps.rooms(random, 512, 15)),
    ]:
        save("map", ["type octile", "height 512", "width 512", "map", *rows])
        for count, runs in (2000, 5), (100_000, 1):
            ask(open_squares(rows), count)
            for piece in "knight", "wazir":
                theirs: Command = ["landmarks", board, queries, piece]
                label = f"{count:,} queries, {name}, {piece}"
                yield Job(label, [*batch, "--piece", piece], theirs, runs)


def timed(command: Command, output: Path) -> tuple[float, list[str]]:
    with output.open("wb") as sink:
        began = time.perf_counter()
        subprocess.run(command, stdout=sink, check=True)
        seconds = time.perf_counter() - began
    return seconds, output.read_text().split()


def jobs_with_no_peer(folder: Path) -> dict[str, list[Command]]:
    corners: Command = ["formula", "distance", "0,0", "n-1,n-1", "--piece"]
    legs = [f"{a},{b}" for b in range(1, 21) for a in range(b + 1)]
    sheet: Command = ["puzzle", "maze", "--length", "3..10", "--number", "12", "-o"]
    return {
        "`table 1000`": [["table", "1000"]],
        "a worksheet of 12 mazes": [[*sheet, folder / "sheet.pdf"]],
        "proving the knight's corner formula": [[*corners, "knight"]],
        f"proving all {len(legs)} with legs up to 20": [[*corners, each] for each in legs],
    }


def main(binary: str, word: str = "") -> None:
    print("| Job | leapers | Times as fast as C |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for source in Path(__file__).parent.glob("*.c"):
            build: Command = ["cc", "-O3", "-march=native", "-o", folder / source.stem, source]
            subprocess.run(build, check=True)
        for job in (job for job in jobs(folder, Random(1)) if word in job.name):
            times, ratios = [], []
            for _ in range(job.runs):
                ours, answers = timed([binary, *job.ours], folder / "out")
                theirs, expected = timed([folder / job.theirs[0], *job.theirs[1:]], folder / "out")
                if answers[job.columns - 1 :: job.columns] != expected:
                    sys.exit(f"{job.name}: the answers differ")
                times.append(ours * 1e3)
                ratios.append(theirs / ours)
            ours, ratio = statistics.median(times), statistics.median(ratios)
            print(f"| {job.name} | {ours:,.0f} ms | {ratio:.1f} |", flush=True)
        print("\n| Job | Time |\n|---|--:|")
        for label, commands in jobs_with_no_peer(folder).items():
            if word in label:
                total = sum(timed([binary, *command], folder / "out")[0] for command in commands)
                print(f"| {label} | {total * 1e3:,.0f} ms |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
