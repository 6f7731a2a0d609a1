#!/bin/sh
# mame.sh MACHINE MARK HZ [MAME-OPTION...]: runs the ROMs in ./roms under probe.lua. See README.md.
set -eu
machine=$1
export MARK="$2" HZ="$3" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy PATH="$PATH:/usr/games"
shift 3

rm -f shots cycles memory shot.png
# MAME's status says nothing about the program, so the probe's last word decides.
timeout 300 mame "$machine" -noreadconfig -rompath roms -video none -sound none -nothrottle \
    -skip_gameinfo -seconds_to_run 240 -snapshot_directory . -autoboot_delay 0 \
    -autoboot_script "$(dirname "$0")/probe.lua" "$@" >mame.log 2>&1 || true
if ! grep -q '^DONE' mame.log; then
    cat mame.log >&2
    echo "the program in $PWD did not finish" >&2
    exit 1
fi
