"""Prints criterion's latest medians as the table of docs/speed.md."""

import json
from collections import defaultdict
from pathlib import Path

OURS = ["leapers", "AVX-512", "AVX2", "portable"]
PEERS = ["plain", "pathfinding"]


def duration(nanoseconds: float) -> str:
    units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs"), (1, "ns")]
    size, unit = next(unit for unit in units if nanoseconds >= unit[0])
    return f"{nanoseconds / size:.3g} {unit}"


def ratio(value: float) -> str:
    return f"{value:.1f}x" if value < 10 else f"{float(f'{value:.2g}'):,.0f}x"


def main() -> None:
    medians: dict[str, dict[str, float]] = defaultdict(dict)
    for folder in Path("target/criterion").glob("*/*/new"):
        names = json.loads((folder / "benchmark.json").read_text())
        median = json.loads((folder / "estimates.json").read_text())["median"]
        medians[names["group_id"]][names["function_id"]] = median["point_estimate"]
    ours = [name for name in OURS if any(name in times for times in medians.values())]
    print("| Workload |", " | ".join(ours + PEERS), "|\n|---" + "|--:" * len(ours + PEERS) + "|")
    for workload, times in sorted(medians.items()):
        cells = [duration(times[name]) if name in times else "" for name in ours]
        cells += [ratio(times[name] / times["leapers"]) if name in times else "" for name in PEERS]
        print(f"| {workload} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
