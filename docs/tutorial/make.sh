#!/usr/bin/env bash
# Makes the tutorial's picture and tune, with ImageMagick and SoX.
set -euo pipefail
cd "$(dirname "$0")"

convert -size 600x800 xc:none -stroke '#14280e' -strokewidth 10 \
    -fill '#3c7a2a' -draw "ellipse 190,745 95,42 0,360  ellipse 410,745 95,42 0,360" \
    -draw "path 'M 130,400 C 10,440 10,600 50,640 C 80,560 100,540 140,520 Z'" \
    -draw "path 'M 470,400 C 590,440 590,600 550,640 C 520,560 500,540 460,520 Z'" \
    -fill '#d8c890' -draw "polygon 190,160 130,20 250,110  polygon 410,160 470,20 350,110" \
    -fill '#5aa83c' -draw "path 'M 300,90 C 490,90 500,330 510,520 C 520,700 420,740 300,740 C 180,740 80,700 90,520 C 100,330 110,90 300,90 Z'" \
    -stroke none -fill '#84c858' -draw "ellipse 300,620 140,95 0,360" \
    -fill '#3c7a2a' -draw "circle 150,380 168,380  circle 452,350 466,350  circle 440,560 462,560  circle 135,540 147,540" \
    -stroke '#14280e' -fill '#f4ecc8' -draw "ellipse 300,270 105,85 0,360" \
    -fill '#d03020' -draw "circle 300,278 352,278" -fill '#100808' -draw "ellipse 300,278 10,40 0,360" \
    -fill '#401018' -draw "path 'M 170,420 Q 300,460 430,420 Q 400,560 300,560 Q 200,560 170,420 Z'" \
    -strokewidth 4 -fill '#f4ecc8' \
    -draw "polygon 195,428 245,438 222,495  polygon 275,441 325,441 300,505  polygon 355,438 405,428 378,495" \
    -depth 8 -strip gloop.png

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
line() {
    local file=$1 wave=$2 seconds=$3 notes=()
    shift 3
    for note; do
        notes+=(synth "$seconds" "$wave" "$note" fade q 0.005 "$seconds" "$seconds" :)
    done
    sox -R -n -r 22050 -c 1 "$scratch/$file.wav" "${notes[@]:0:${#notes[@]}-1}"
}
line bass sawtooth 0.25 D2 D2 D3 D2 D2 D#3 D2 C3 D2 D2 D3 D2 D2 F3 D#3 C3 A#1 A#1 A#2 A#1 A#1 C3 A#1 A2 A1 A1 A2 A1 C#2 E2 A2 C#3
line lead triangle 1 A4 A#4 A4 F4 G4 F4 E4 C#4
sox -R -m "$scratch/bass.wav" "$scratch/lead.wav" -C 1 --comment "" vault.ogg lowpass 1800 norm -3
