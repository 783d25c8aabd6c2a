#!/usr/bin/env bash
# Prints the tables of docs/campaign.md. It needs jq. BROODCALL names a binary to use in place of a release build.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ -z ${BROODCALL:-} ]]; then
    cargo build --quiet --release
    BROODCALL=${CARGO_TARGET_DIR:-target}/release/broodcall
fi

play() { "$BROODCALL" sim "$1" --player bot --runs 10 --seconds 900 --difficulty "$2"; }
listed() { sed -n "/^$1 = /,/]/p" levels/campaign.toml | grep -oP '[a-z-]+(?=\.toml)'; }
median='def median: sort | (.[(length - 1) / 2 | floor] + .[length / 2 | floor]) / 2;'

echo '| Level | `docile` wins | time | damage | `cautious` wins | time | damage | `hivemind` wins | time | damage | Longest dry |'
echo '|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|'
for level in $(listed levels); do
    for profile in docile cautious hivemind; do play "$level" $profile | jq -s .; done | jq -rs --arg level "$level" "$median"'
        def wins: map(select(.outcome == "exit"));
        map([(wins | length), (wins | map(.ticks / 50) | if length > 0 then median | round else "-" end),
            (map(.damage_taken) | add / length | round)]) as $cells
        | [.[1][] | .dry_ticks / 50 | round] as $dry
        | "| `\($level)` | \($cells | flatten | join(" | ")) | \($dry | max) |"'
done

echo
echo '| Arena | Median survival (s) | Shortest | Longest | Median score |'
echo '|---|--:|--:|--:|--:|'
for arena in $(listed arenas); do
    play "$arena" cautious | jq -rs --arg arena "$arena" "$median"'
        map(.ticks / 50 | round) as $times
        | "| `\($arena)` | \($times | median | round) | \($times | min) | \($times | max) | \(map(.score) | median | round) |"'
done
