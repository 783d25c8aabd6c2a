#!/usr/bin/env bash
# Redraws the screenshots in docs/pictures. BROODCALL names a binary to use in place of a release build.
set -euo pipefail
cd "$(dirname "$0")"

shot() {
    local name=$1
    shift
    ${BROODCALL:-cargo run --quiet --release --} shot -o "pictures/$name.png" --size 852x512 "$@"
}

shot title --title --seconds 1.2
shot quarters lights-out --at 14,20 --facing 55
shot menagerie feeding-time --at 21,22 --facing 10 --unseen
shot hive warm-walls --at 15,16 --facing 70 --unseen
shot fight scenes/fight.toml --difficulty aggressive --player scenes/fight.script --seconds 1.36
