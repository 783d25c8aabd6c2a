#!/usr/bin/env bash
# The processor time of standing in the first level, fullscreen under Xvfb and openbox, for the game and the X server.
#
#     benches/fullscreen.sh PROGRAM WxH [LINES]
set -euo pipefail
seconds=8
home=$(mktemp -d)
trap 'kill $(jobs -p | tac); wait; rm -r "$home"' EXIT

mkdir "$home/broodcall"
printf 'format = 1\n[picture]\nfullscreen = true\nlines = %d\n' "${3:-256}" >"$home/broodcall/settings.toml"
exec 3< <(exec Xvfb -displayfd 1 -screen 0 "$2x24" -nolisten tcp -terminate 2>/dev/null)
server=$!
read -r display <&3
export DISPLAY=:$display XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home
openbox >/dev/null 2>&1 &
sleep 1
"$1" play --mute --unseen &
game=$!
sleep 1
# Openbox can leave a request from its first moments unread until another one wakes it.
xdotool set_desktop 0
sleep 2

used() { awk -v hertz="$(getconf CLK_TCK)" '{ print int(($14 + $15) * 100 / hertz) }' "/proc/$1/stat"; }
game_before=$(used $game)
server_before=$(used $server)
sleep $seconds
echo "game $((($(used $game) - game_before) / seconds))%, server $((($(used $server) - server_before) / seconds))%"
