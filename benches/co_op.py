#!/usr/bin/env python3
"""Prints the tables of docs/co-op.md and of co-op in docs/performance.md. Run it from the root of the repository.

BROODCALL names the binary, by default the release build.
"""
import json
import subprocess
import tomllib
from pathlib import Path
from statistics import mean

from plays import BROODCALL, summaries

CAMPAIGN = tomllib.loads(Path("levels/campaign.toml").read_text())
LEVELS = [Path(file).stem for file in CAMPAIGN["levels"]]
ARENAS = [Path(file).stem for file in CAMPAIGN["arenas"]]
SEEDS = range(10)


def bench(*options: object) -> dict:
    return json.loads(subprocess.run([BROODCALL, "bench", *map(str, options)], stdout=subprocess.PIPE, check=True).stdout)


def campaign(profile: str, players: int, *options: str) -> list[dict]:
    return [run for level in LEVELS for run in summaries(level, profile, SEEDS, "--players", str(players), *options)]


def balance() -> None:
    print("| Players | Damage to each in a level, on `cautious` | Levels won on `hivemind` |\n|--:|--:|--:|")
    for players in range(1, 5):
        damage = mean(run["damage_taken"] for run in campaign("cautious", players, "--god")) / players
        wins = mean(run["outcome"] == "exit" for run in campaign("hivemind", players))
        print(f"| {players} | {damage:.0f} | {wins:.0%} |", flush=True)


def rollbacks() -> None:
    print("\n| Level | Most creatures | Mean (ms) | Share of a tick | 99th percentile (ms) |\n|---|--:|--:|--:|--:|")
    results = {level: bench("rollback", level) for level in LEVELS + ARENAS}
    for level, result in sorted(results.items(), key=lambda item: -item[1]["rollback_ms"]):
        print(
            f"| `{level}` | {result['most_creatures']} | {result['rollback_ms']:.1f} "
            f"| {result['share_of_a_tick']:.0%} | {result['p99_ms']:.1f} |"
        )


def traffic() -> None:
    print("\n| Players | The host sends (bytes a second) | Each guest sends | Ticks held up |\n|--:|--:|--:|--:|")
    for players in range(2, 5):
        result = bench("traffic", "--players", players)
        host, *guests = result["bytes_per_second"]
        held_up = result["ticks_held_up"] / result["ticks"]
        print(f"| {players} | {round(host, -2):,} | {round(mean(guests), -2):,.0f} | {held_up:.1%} |", flush=True)


balance()
rollbacks()
traffic()
