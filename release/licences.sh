#!/usr/bin/env bash
# Prints the game's licences, and those of every crate that is built into it for a target.
#
#     release/licences.sh TARGET [--features LIST]
set -euo pipefail
shopt -s nullglob nocaseglob
cd "$(dirname "$0")/.."

printf 'Broodcall is under either of these two licences. The libraries in it follow.\n\n'
cat LICENSE-MIT LICENSE-APACHE

crates=$(cargo tree --locked --target "$@" --edges normal,no-proc-macro --prefix none --format '{p} {l}')
printed=""
while read -r name version terms; do
    printf '\n\n==== %s %s: %s\n' "$name" "$version" "$terms"
    for file in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${version#v}"/{licen[cs]e,copying,notice}*; do
        [[ -f $file ]] || continue
        sum=$(cksum <"$file")
        if [[ $printed == *"[$sum]"* ]]; then
            printf '\n%s is the same as one above.\n' "${file##*/}"
        else
            printf '\n%s\n' "$(<"$file")"
        fi
        printed+="[$sum]"
    done
done < <(tail -n +2 <<<"$crates" | sed 's/ (\*)//' | sort -u)
