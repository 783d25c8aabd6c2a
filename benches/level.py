#!/usr/bin/env python3
"""Says how the bot fares in a level, on every difficulty, and what hurts it.

    benches/level.py LEVEL [--seeds FIRST COUNT] [--only PROFILE...] [--quick]

BROODCALL names the binary, by default the release build.
"""
import argparse
from collections import Counter
from statistics import mean

from plays import PROFILES, SECOND, Play, play_level, summaries


def table(level: str, profiles: list[str], seeds: range, is_quick: bool) -> None:
    print("| Profile | Finished | Seconds | Damage | Pack attacks | Pincers | Ambushes | Wins without `--god` | Longest dry |")
    print("|---" + "|--:" * 8 + "|")
    for profile in profiles:
        immortal = summaries(level, profile, seeds, "--god")
        mortal = [] if is_quick else summaries(level, profile, seeds)
        finished = sum(run["outcome"] == "exit" for run in immortal)
        wins = sum(run["outcome"] == "exit" for run in mortal)
        means = {key: mean(run[key] for run in immortal) for key in ["ticks", "damage_taken", "pack_attacks", "pincers", "ambushes"]}
        print(
            f"| {profile} | {finished}/{len(immortal)} | {means['ticks'] / SECOND:.0f} | {means['damage_taken']:.0f} "
            f"| {means['pack_attacks']:.2f} | {means['pincers']:.2f} | {means['ambushes']:.2f} | {wins}/{len(mortal)} "
            f"| {max(run['dry_ticks'] for run in immortal + mortal) / SECOND:.0f} |",
            flush=True,
        )


def per_run(counts: list[Counter]) -> str:
    total = sum(counts, Counter())
    return ", ".join(f"{name} {count / len(counts):.1f}" for name, count in total.most_common())


def details(plays: list[Play]) -> None:
    print("\nFor one run on `cautious`:")
    print("- met:", per_run([play.met for play in plays]))
    print("- blows by:", per_run([play.blows for play in plays]))
    print("- damage by:", per_run([play.damage for play in plays]))
    print("- kills with:", per_run([play.kills for play in plays]))
    print(f"- the longest lull: {mean(play.longest_lull() for play in plays):.0f} s")
    for signal in plays[0].signals:
        times = [play.signals[signal] for play in plays if signal in play.signals]
        print(f"- `{signal}` at {mean(times):.0f} s, in {len(times)} of {len(plays)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("level")
    parser.add_argument("--seeds", nargs=2, type=int, default=[0, 20], metavar=("FIRST", "COUNT"))
    parser.add_argument("--only", nargs="+", choices=PROFILES, default=PROFILES, metavar="PROFILE")
    parser.add_argument("--quick", action="store_true", help="leave out the runs without --god")
    args = parser.parse_args()
    seeds = range(args.seeds[0], sum(args.seeds))
    table(args.level, args.only, seeds, args.quick)
    details([play_level(args.level, "cautious", seed) for seed in seeds[:6]])


if __name__ == "__main__":
    main()
