#!/usr/bin/env bash
# compare.sh [ROUNDS]
#
# Runs Broodcall's benchmarks in turn with dsda-doom's and with its own first release's, and prints the table of
# docs/performance.md. It needs dsda-doom, freedoom, jq, Xvfb, openbox and xdotool.
# BROODCALL and FIRST_RELEASE name binaries to use in place of building them.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ -z ${BROODCALL:-} ]]; then
    cargo build --quiet --release
    BROODCALL=${CARGO_TARGET_DIR:-target}/release/broodcall
fi
if [[ -z ${FIRST_RELEASE:-} ]]; then
    mkdir -p target/first-release
    git archive 1ddecc1 | tar -x -C target/first-release
    (cd target/first-release && cargo build --quiet --release --target-dir target)
    FIRST_RELEASE=target/first-release/target/release/broodcall
fi
runs=$(mktemp)
trap 'rm "$runs"' EXIT

# Keeps the JSON line that a command ends with, under a name.
run() {
    local name=$1
    shift
    "$@" | tail -n 1 | jq -c --arg name "$name" '. + {$name}' | tee -a "$runs" >&2
}
render() { "$BROODCALL" bench render lights-out "$@"; }

for _ in $(seq "${1:-3}"); do
    run peer bash benches/peer-doom.sh 1920 1080
    run one render --threads 1
    run two render --threads 2
    run plain_one render --threads 1 --plain
    run plain_two render --threads 2 --plain
    run horde "$BROODCALL" bench sim --aliens 10000 --side 360
    run small_peer bash benches/peer-doom.sh 320 256
    run small render --threads 1 --size 320x256
    run plain_small render --threads 1 --size 320x256 --plain
    run first_play benches/window.sh "$FIRST_RELEASE" 2560x1440
    run play benches/window.sh "$BROODCALL" 2560x1440
done

jq -rs '
    def all($name; $key): map(select(.name == $name)[$key]) | sort;
    def middle: (.[length / 2 | floor] + .[(length - 1) / 2 | floor]) / 2;
    def figures($name; $key): all($name; $key) | {best: min, usual: middle};
    def peer($name): {best: (all($name; "render_ms_min") | min), usual: (all($name; "render_ms") | middle)};
    def frame($name): figures($name; "render_ms");
    def cut($by): . * $by | round / $by;
    def row($what; $ours; $base; $target):
        [$what, ($ours.best, $base.best | cut(1000)), ($ours.best / $base.best, $ours.usual / $base.usual | cut(100)), $target]
        | "| \(map(tostring) | join(" | ")) |";
    "| Measure | Ours (ms) | Against (ms) | Ratio | Ratio of medians | Target |", "|---|--:|--:|--:|--:|--:|",
    row("1920x1080 frame, one thread, against dsda-doom"; frame("one"); peer("peer"); 0.6),
    row("The same on two threads"; frame("two"); peer("peer"); 0.33),
    row("320x256 frame, one thread"; frame("small"); peer("small_peer"); 0.85),
    row("Tick with 10,000 hunting aliens, against its 1920x1080 frame"; figures("horde"; "tick_ms"); peer("peer"); 2),
    row("A second of play at 2560x1440, game and X server, against release 0.1";
        figures("play"; "total_ms"); figures("first_play"; "total_ms"); 0.5),
    row("With no AVX-512: 1920x1080, one thread"; frame("plain_one"); peer("peer"); ""),
    row("With no AVX-512: two threads"; frame("plain_two"); peer("peer"); ""),
    row("With no AVX-512: 320x256"; frame("plain_small"); peer("small_peer"); "")
' "$runs"
