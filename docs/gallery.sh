#!/usr/bin/env bash
# Redraws docs/pictures and docs/bestiary.md. It needs ImageMagick. BROODCALL names a binary to use in place
# of a release build.
set -euo pipefail
cd "$(dirname "$0")"
if [[ -z ${BROODCALL:-} ]]; then
    cargo build --quiet --release
    BROODCALL=${CARGO_TARGET_DIR:-../target}/release/broodcall
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch

shot() {
    local name=$1 size=$2
    shift 2
    "$BROODCALL" shot -o "pictures/$name.png" --size "$size" "$@"
}

view() { shot "levels/$1" 426x256 "$@" --unseen --bare; }

# The TOML block of a page that has this line in it.
block_in() {
    awk -v line="$2" '/^```toml/ { block = ""; on = 1; next } /^```/ { if (on && found) { printf "%s", block; exit } on = 0 }
        on { block = block $0 "\n"; if ($0 == line) found = 1 }' "$1"
}

shot title 852x512 --title --seconds 0.8
mkdir -p pictures/levels
view night-shift --at 14,36 --facing 85
view lights-out --at 51,18 --facing 270
view bedside-manner --at 34,31 --facing 325
view lost-property --at 36,21 --facing 340
view petting-zoo --at 16,7 --facing 72
view feeding-time --at 19,22 --facing 90
view do-not-tap --at 58,19 --facing 90 --seconds 2
view the-aviary --at 3,37 --facing 90
view the-thaw --at 26,31 --facing 135
view warm-walls --at 32,29 --facing 0
view peristalsis --at balcony --facing 0
view one-egg --at 29,27 --facing 0
view the-pit --at 17,25 --facing 0
view the-stacks --at 12,20 --facing 0
view three-ponds --at 22,2 --facing 180
shot fight 852x512 scenes/fight.toml --difficulty aggressive --player scenes/fight.script --seconds 1.75
shot co-op 852x512 scenes/co-op.toml --players 4 --difficulty aggressive --seconds 1.9 --player idle \
    --player scenes/co-op-left.script --player scenes/co-op-right.script --player scenes/co-op-rear.script

block_in ../README.md 'name = "First contact"' >"$scratch/first.toml"
shot first-contact 400x256 "$scratch/first.toml" --at 5,1 --facing 100

"$BROODCALL" new "$scratch/pack" >/dev/null
shot tutorial-first 426x256 "$scratch/pack" --at 7,2 --facing 125
for file in levels/{second,third,rules/species/{brute,gloop}}.toml; do
    block_in tutorial.md "# $file" >"$scratch/pack/$file"
done
install -D tutorial/gloop.png "$scratch/pack/sprites/creatures/gloop.png"
install -D tutorial/vault.ogg "$scratch/pack/sounds/music/vault.ogg"
shot tutorial-second 426x256 "$scratch/pack/levels/second.toml" --at 5,1 --facing 125
shot tutorial-third 426x256 "$scratch/pack/levels/third.toml" --player scenes/vault.script --god --seconds 8.4
"$BROODCALL" map "$scratch/pack" -o pictures/tutorial-plan.png
"$BROODCALL" map warm-walls -o pictures/heat.png --runs 20

for frame in $(seq -w 0 124); do
    play=(shot scenes/ambush.toml --player scenes/ambush.script --seconds "${frame:0:2}.${frame:2}")
    "$BROODCALL" "${play[@]}" -o "$scratch/view.png"
    "$BROODCALL" "${play[@]}" -o "$scratch/mind.png" --overlay
    convert "$scratch/view.png" "$scratch/mind.png" +append +repage "$scratch/frame-$frame.png"
done
convert -delay 10 "$scratch"/frame-*.png +dither -layers optimize pictures/ambush.gif

mkdir -p pictures/bestiary
{
    echo "# Bestiary"
    echo
    echo "Place one in a level by its id: \`W = { species = \"wraith\" }\`. Each is a short file in \`levels/rules/species\`,"
    echo "whose keys are in [Species](species.md). \`docs/gallery.sh\` writes this page from those files."
    echo
    echo "| | Id | Faction | Health | Is | Does |"
    echo "|---|---|---|--:|---|---|"
    for file in ../levels/rules/species/*.toml; do
        id=$(basename "$file" .toml)
        [[ $id == player ]] && continue
        value() { sed -n "s/^$1 = //p" "$file" | head -n 1 | sed 's/^\([0-9.]*\) #.*/\1/; s/^"//; s/"$//; s/\\"/"/g'; }
        printf 'format = 1\nname = "%s"\nmap = "#######\\n#.....#\\n#@.C..#\\n#.....#\\n#######"\n' "$id" >"$scratch/pen.toml"
        echo "legend.C = { species = \"$id\", facing = 245, asleep = false, lamp = \"steady\" }" >>"$scratch/pen.toml"
        echo 'legend."." = { ceiling = 2 }' >>"$scratch/pen.toml"
        "$BROODCALL" shot "$scratch/pen.toml" --bare --size 320x256 -o "$scratch/pen.png"
        convert "$scratch/pen.png" -crop 160x176+80+44 +repage -strip "PNG8:pictures/bestiary/$id.png"
        habit=$(sed -n 's/^# //p' "$file" | tr '\n' ' ')
        echo "| ![$id](pictures/bestiary/$id.png) | \`$id\` | $(value faction) | $(value health) | $(value about) | ${habit% } |"
    done
} >bestiary.md
