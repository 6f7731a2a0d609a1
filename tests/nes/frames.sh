#!/bin/sh
# Every frame of the sample, in every flip and across every edge, in entries of both heights.
. "$(dirname "$0")/../rig/nes.sh"

measure_colours
for height in 8 16; do
    "$SPRC" build -q "$sample/art.json" --entry-height $height -o art.inc -o art.chr
    grep -q "^ART_ENTRY_HEIGHT *= *$height\$" art.inc
    write_plan "$here/frames.awk" -f "$here/cast.awk" -v height=$height
    play "$here/player.s"
    judge "$here/shown.png"
done
