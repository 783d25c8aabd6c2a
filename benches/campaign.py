#!/usr/bin/env python3
"""Prints the tables of docs/campaign.md. Run it from the root of the repository.

BROODCALL names the binary, by default the release build.
"""
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, median

from plays import PROFILES, SECOND, Play, play_campaign, summaries

CAMPAIGN = tomllib.loads(Path("levels/campaign.toml").read_text())
DECKS = ["Quarters", "Menagerie", "Hive"]
LEVELS_TO_A_DECK = 4
SEEDS = range(20)
# Survival varies much more from seed to seed.
ARENA_SEEDS = range(60)


def table(headings: list[str], rows: list[list[object]]) -> None:
    print("| " + " | ".join(headings) + " |")
    print("|---" + "|--:" * (len(headings) - 1) + "|")
    for row in rows:
        print("| " + " | ".join(f"{cell:.0f}" if isinstance(cell, float) else str(cell) for cell in row) + " |")
    print(flush=True)


def named(file: str) -> str:
    return f"`{Path(file).stem}`"


def wins(file: str, profile: str) -> int:
    return sum(run["outcome"] == "exit" for run in summaries(f"levels/{file}", profile, SEEDS))


def levels(campaigns: list[list[Play]]) -> None:
    rows = []
    for file, plays in zip(CAMPAIGN["levels"], zip(*campaigns, strict=True), strict=True):
        rows.append([
            named(file),
            float(mean(play.summary["ticks"] for play in plays) / SECOND),
            float(mean(play.summary["damage_taken"] for play in plays)),
            float(mean(play.longest_lull() for play in plays)),
            max(play.summary["dry_ticks"] for play in plays) / SECOND,
            *(wins(file, profile) for profile in ["docile", "cautious", "hivemind"]),
        ])
    table(["Level", "Seconds", "Damage", "Lull", "Dry", "Wins on `docile`", "`cautious`", "`hivemind`"], rows)


def decks(campaigns: list[list[Play]]) -> None:
    rows = []
    for index, deck in enumerate(DECKS):
        plays = [play for campaign in campaigns for play in campaign[index * LEVELS_TO_A_DECK :][:LEVELS_TO_A_DECK]]
        met = sum((play.met for play in plays), Counter())
        rows.append([
            deck,
            f"{sum(play.summary['ticks'] for play in plays) / SECOND / 60 / len(campaigns):.1f}",
            sum(play.summary["damage_taken"] for play in plays) / len(campaigns),
            ", ".join(f"`{name}` {count / len(campaigns):.0f}" for name, count in met.most_common(4)),
        ])
    table(["Deck", "Minutes", "Damage", "Most numerous"], rows)


def weapons_and_species(campaigns: list[list[Play]]) -> None:
    plays = [play for campaign in campaigns for play in campaign]
    kills = sum((play.kills for play in plays), Counter())
    print("Kills:", ", ".join(f"{name} {count / kills.total():.0%}" for name, count in kills.most_common()), "\n")
    blows = sum((play.blows for play in plays), Counter())
    print("Blows:", ", ".join(f"`{name}` {count / len(campaigns):.1f}" for name, count in blows.most_common()), "\n")


def arenas() -> None:
    def survival(file: str, profile: str) -> float:
        return median(run["ticks"] for run in summaries(f"levels/{file}", profile, ARENA_SEEDS)) / SECOND

    rows = [[named(file), *(survival(file, profile) for profile in PROFILES)] for file in CAMPAIGN["arenas"]]
    table(["Arena", *(f"`{profile}`" for profile in PROFILES)], rows)


def main() -> None:
    with ThreadPoolExecutor(2) as pool:
        campaigns = list(pool.map(lambda seed: play_campaign("cautious", seed), SEEDS))
    decks(campaigns)
    weapons_and_species(campaigns)
    levels(campaigns)
    arenas()


if __name__ == "__main__":
    main()
