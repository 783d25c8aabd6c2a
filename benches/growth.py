#!/usr/bin/env python3
"""growth.py [--seconds S] [--rounds N] [WORD...]

Runs each shape of `broodcall bench` at a tenth of the limits and at the limits, and prints a table of what ten times
the size costs. WORDs pick the rows whose names contain one. BROODCALL names a binary to use in place of a release build.
"""

import argparse
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Ten times the creatures, on ten times the floor.
SIZES = [(1_000, 162), (10_000, 512)]
SHAPES = ["warren", "lattice", "corridor", "field", "cage", "doors", "war", "barrels", "teleporters", "upheaval"]
HUNTS = SHAPES + [
    "warren --running",
    "field --running",
    "warren --calm",
    "corridor --calm",
    "field --calm",
    *(f"warren --running --difficulty {name}" for name in ["docile", "persistent", "cautious", "aggressive"]),
    "field --running --difficulty cautious",
    "cage --difficulty cautious",
    "war --difficulty cautious",
]


def program():
    if "BROODCALL" in os.environ:
        return os.environ["BROODCALL"]
    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/broodcall"


def run(command):
    """What it prints, with its peak memory as `mb`."""
    child = subprocess.Popen(command, stdout=subprocess.PIPE)
    line = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        raise SystemExit(f"failed: {command}")
    return json.loads(line) | {"mb": usage.ru_maxrss / 1024}


def best_at_each_size(command, rounds):
    for aliens, side in SIZES:
        runs = [run([*command, "--aliens", str(aliens), "--side", str(side)]) for _ in range(rounds)]
        yield {key: min(one[key] for one in runs) for key in runs[0]}


def grown(small, large, key):
    return f"{large[key]:.1f} | {large[key] / small[key]:.1f}"


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--seconds", default="20")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("words", nargs="*", default=[""])
    options = parser.parse_args()
    bench = [program(), "bench"]

    def wanted(rows):
        return [row for row in rows if any(word in row for word in options.words)]

    print("| Shape | Tick (ms) | Times | Memory (MB) | Times | Load and light (ms) | Times | 99th percentile | Worst tick |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    for hunt in wanted(HUNTS):
        command = [*bench, "sim", "--seconds", options.seconds, "--shape", *hunt.split()]
        small, large = best_at_each_size(command, options.rounds)
        for figures in small, large:
            figures["ready_ms"] = figures["load_ms"] + figures["light_ms"]
        growth = " | ".join(grown(small, large, key) for key in ["tick_ms", "mb", "ready_ms"])
        print(f"| `{hunt}` | {growth} | {large['p99_ms']:.1f} | {large['worst_ms']:.1f} |", flush=True)

    print("\n| Shape | Check (ms) | Times | Memory (MB) | Times |")
    print("|---|--:|--:|--:|--:|")
    for shape in wanted(SHAPES):
        small, large = best_at_each_size([*bench, "check", "--shape", shape], options.rounds)
        print(f"| `{shape}` | {grown(small, large, 'check_ms')} | {grown(small, large, 'mb')} |", flush=True)


if __name__ == "__main__":
    main()
