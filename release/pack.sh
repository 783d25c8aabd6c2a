#!/usr/bin/env bash
# Packs a release for this system in target/dist. On Windows, run it in Git Bash.
#
#     release/pack.sh [PROGRAM]    With a program, it packs that and builds nothing.
set -euo pipefail
program=${1:+$(cd "$(dirname "$1")" && pwd)/$(basename "$1")}
cd "$(dirname "$0")/.."

target=$(rustc --print host-tuple)
version=$(cargo pkgid --locked | sed 's/.*[#@]//')
name=broodcall-$version-$target
folder=target/dist/$name

case $target in
*-windows-*) inside=broodcall.exe ;;
*-apple-*) inside=Broodcall.app/Contents/MacOS/broodcall ;;
*) inside=broodcall ;;
esac

if [[ -z $program ]]; then
    flags=()
    # So that a player need not install Visual C++'s library.
    [[ $target != *-msvc ]] || flags+=(-Ctarget-feature=+crt-static)
    source release/anonymous.sh
    cargo build --locked --release --target "$target" --target-dir target
    program=target/$target/release/$(basename $inside)
fi

rm -rf "$folder" "$folder".{zip,tar.gz}
mkdir -p "$(dirname "$folder/$inside")"
cp "$program" "$folder/$inside"
cp -R README.md LICENSE-* docs "$folder"
cp release/start-here.txt "$folder"
release/licences.sh "$target" >"$folder/licences.txt"
if [[ $target == *-apple-* ]]; then
    sed "s/VERSION/$version/" release/Info.plist >"$folder/Broodcall.app/Contents/Info.plist"
    codesign --force --sign - "$folder/Broodcall.app"
fi

# It must play with nothing of the checkout's.
(cd "$folder" && "./$inside" sim night-shift --player bot --seconds 10 >/dev/null)

cd target/dist
case $target in
*-windows-*) archive=$name.zip && powershell -NoProfile -ExecutionPolicy Bypass -Command "Compress-Archive $name $archive" ;;
*) archive=$name.tar.gz && tar -czf "$archive" "$name" ;;
esac
rm -r "$name"
echo "target/dist/$archive"
