#!/usr/bin/env bash
# window.sh PROGRAM WxH [LINES]
#
# The processor time of a second of play, fullscreen under Xvfb and openbox, for the game and for the X server. The
# player runs in circles in the first level, and fires. The last line printed is one JSON object.
set -euo pipefail
seconds=10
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
"$1" play --mute --god &
game=$!
sleep 1
# Openbox can leave a request from its first moments unread until another one wakes it.
xdotool set_desktop 0
sleep 2
xdotool keydown w keydown Left mousedown 1

# A game that had paused, or had not filled the screen, would look cheap.
check() {
    local window
    window=$(xdotool getactivewindow getwindowname getwindowgeometry)
    [[ $window == *"Geometry: $1"* && $window != *"(paused)"* && $window != *"(menu)"* ]] ||
        { echo "window.sh: the game is not in play at $1: $window" >&2; exit 1; }
}
used() { awk -v hertz="$(getconf CLK_TCK)" '{ print int(($14 + $15) * 1000 / hertz) }' "/proc/$1/stat"; }
check "$2"
game_before=$(used $game)
server_before=$(used $server)
sleep $seconds
game_ms=$((($(used $game) - game_before) / seconds))
server_ms=$((($(used $server) - server_before) / seconds))
check "$2"
echo "{\"game_ms\":$game_ms,\"server_ms\":$server_ms,\"total_ms\":$((game_ms + server_ms))}"
