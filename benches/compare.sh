#!/usr/bin/env bash
# compare.sh [ROUNDS]
#
# Runs Broodcall's benchmarks in turn with dsda-doom's, and prints the table of docs/performance.md from
# the best run of each. It needs dsda-doom, freedoom, jq and time. BROODCALL names a binary to use in
# place of a release build.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ -z ${BROODCALL:-} ]]; then
    cargo build --quiet --release
    BROODCALL=${CARGO_TARGET_DIR:-target}/release/broodcall
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Keeps the JSON line that a command ends with, under a name and with its peak memory.
run() {
    local name=$1
    shift
    env time -f %M -o "$scratch/memory" "$@" 2>/dev/null | tail -n 1 >"$scratch/line"
    jq -c --arg name "$name" --argjson kb "$(cat "$scratch/memory")" '. + {$name, mb: ($kb / 1024)}' "$scratch/line" |
        tee -a "$scratch/runs" >&2
}

for _ in $(seq "${1:-3}"); do
    run peer bash benches/peer-doom.sh 1920 1080
    run one "$BROODCALL" bench render lights-out --threads 1
    run two "$BROODCALL" bench render lights-out --threads 2
    run small_peer bash benches/peer-doom.sh 320 256
    run small "$BROODCALL" bench render lights-out --threads 1 --size 320x256
    run horde "$BROODCALL" bench sim --aliens 2000 --side 160
    run few "$BROODCALL" bench sim --aliens 200 --side 160
    run wide "$BROODCALL" bench sim --aliens 2000 --side 506
done

jq -rs '
    def best($name; $key): map(select(.name == $name)[$key]) | min;
    def cut: . * 1000 | round / 1000;
    def row($what; $ours; $base; $target):
        "| \($what) | \($ours | cut) | \($base | cut) | \($ours / $base * 100 | round / 100) | \($target) |";
    def scaling($what; $more; $fewer):
        ({tick_ms: "tick", load_ms: "load", mb: "memory (MB)"} | to_entries[]) as $part
        | row("\($what): \($part.value)"; best($more; $part.key); best($fewer; $part.key); 12);
    best("peer"; "render_ms_min") as $peer
    | (map(select(.name == "one")) | min_by(.render_ms)) as $one
    | "| Measure | Ours (ms) | Against (ms) | Ratio | At most |", "|---|--:|--:|--:|--:|",
      row("1920x1080 frame, one thread, against dsda-doom"; $one.render_ms; $peer; 1),
      row("1920x1080 frame, two threads"; best("two"; "render_ms"); $peer; 0.6),
      row("320x256 frame, one thread"; best("small"; "render_ms"); best("small_peer"; "render_ms_min"); 1),
      row("99th-percentile 1920x1080 frame, against our mean"; $one.p99_ms; $one.render_ms; 2.5),
      row("Tick with 2,000 alerted aliens, against its 1920x1080 frame"; best("horde"; "tick_ms"); $peer; 0.5),
      scaling("Ten times the aliens"; "horde"; "few"),
      scaling("Ten times the area"; "wide"; "horde")
' "$scratch/runs"
