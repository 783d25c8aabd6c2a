"""Runs the bot through `broodcall sim`, and counts what happened."""
import json
import os
import subprocess
from collections import Counter
from dataclasses import dataclass, field

BROODCALL = os.environ.get("BROODCALL", "target/release/broodcall")
PROFILES = ["docile", "persistent", "cautious", "aggressive", "hivemind"]
SECOND = 50
# So seldom that only the state at tick 0 is printed, which gives the species of those who are placed.
ONLY_AT_FIRST = 1_000_000


@dataclass
class Play:
    """One run of one level. `met`, `blows` and `damage` are by species, and `kills` by weapon."""

    summary: dict = field(default_factory=dict)
    met: Counter = field(default_factory=Counter)
    blows: Counter = field(default_factory=Counter)
    damage: Counter = field(default_factory=Counter)
    kills: Counter = field(default_factory=Counter)
    signals: dict[str, float] = field(default_factory=dict)
    happenings: list[int] = field(default_factory=lambda: [0])

    def longest_lull(self) -> float:
        """In seconds with no shot, blow or signal."""
        ticks = self.happenings + [self.summary["ticks"]]
        return max(later - earlier for earlier, later in zip(ticks, ticks[1:])) / SECOND


def sim(*options: object) -> list[dict]:
    command = [BROODCALL, "sim", "--player", "bot", "--seconds", "900", *map(str, options)]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [json.loads(line) for line in printed.splitlines()]


def summaries(level: str, profile: str, seeds: range, *options: str) -> list[dict]:
    return sim(level, "--difficulty", profile, "--seed", seeds.start, "--runs", len(seeds), *options)


def play_level(level: str, profile: str, seed: int) -> Play:
    return count(sim(level, "--god", "--difficulty", profile, "--seed", seed, "--trace", ONLY_AT_FIRST))[0]


def play_campaign(profile: str, seed: int) -> list[Play]:
    return count(sim(".", "--campaign", "--god", "--difficulty", profile, "--seed", seed, "--trace", ONLY_AT_FIRST))


def count(lines: list[dict]) -> list[Play]:
    plays: list[Play] = []
    play = Play()
    species: dict[int, str] = {}
    last_shot = {"tick": None}
    for line in lines:
        event = line.get("event")
        if "outcome" in line:
            play.summary = line
            play.met = Counter(name for actor, name in species.items() if actor != 0)
            plays.append(play)
            play = Play()
            species = {}
        elif "actors" in line:
            species |= {actor["id"]: actor["species"] for actor in line["actors"]}
        elif event == "spawned":
            species[line["actor"]] = line["species"]
        elif event == "signal":
            play.signals[line["name"]] = line["tick"] / SECOND
            play.happenings.append(line["tick"])
        elif event == "attack" and line["actor"] == 0:
            last_shot = line
            play.happenings.append(line["tick"])
        elif event == "died" and line.get("by") == 0:
            # Only a blast kills later than the tick of the shot.
            play.kills[last_shot["weapon"] if last_shot["tick"] == line["tick"] else "blast"] += 1
        elif event in ("hurt", "stole") and (line["actor"] == 0) == (event == "hurt"):
            attacker = species.get(line.get("by") if event == "hurt" else line["actor"], "floor or blast")
            play.blows[attacker] += 1
            play.damage[attacker] += line.get("damage", 0)
            play.happenings.append(line["tick"])
    return plays
