#!/usr/bin/env bash
# Prints the tables of the pack in docs/experiments.md. It needs jq and Python. BROODCALL names a binary to use in
# place of a release build.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ -z ${BROODCALL:-} ]]; then
    cargo build --quiet --release
    BROODCALL=${CARGO_TARGET_DIR:-target}/release/broodcall
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

table() {
    echo '| Profile | Damage | 95% interval | Pack attacks | Pincers | Ambushes |'
    echo '|---|--:|--:|--:|--:|--:|'
    for profile in docile persistent cautious aggressive hivemind; do
        for level in "$@"; do
            "$BROODCALL" sim "$level" --player bot --god --runs 20 --seconds 900 --difficulty $profile
        done | jq -rs '
            def mean(field): map(field) | add / length;
            mean(.damage_taken) as $damage
            | (mean(pow(.damage_taken - $damage; 2)) / (length - 1) | sqrt * 1.96) as $interval
            | [$damage, $interval, mean(.pack_attacks), mean(.pincers), mean(.ambushes)] | @tsv' |
            xargs printf "| \`$profile\` | %.0f | ±%.0f | %.2f | %.2f | %.2f |\n"
    done
}

mapfile -t campaign < <(sed -n '/^levels = /,/]/p' levels/campaign.toml | grep -oP '[a-z-]+(?=\.toml)')
table "${campaign[@]}"
echo
benches/looped-levels.py "$scratch" 0 12
table "$scratch"/*.toml
