#!/bin/sh
. "$(dirname "$0")/../rig/nes.sh"
. "$here/setup.sh"

measure_colours
for nametables in "2 1" "1 2" "2 2"; do
    set -- $nametables
    build_levels -v across="$1" -v down="$2"
    play_nes "$1" "$2"
    judge sheet.png
done
