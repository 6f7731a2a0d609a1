#!/bin/sh
# Indices and greys must show in the palettes that their frames choose, in entries of both heights.
. "$(dirname "$0")/../rig/nes.sh"

measure_colours
write_plan "$here/scenes.awk" -v target=nes
for height in 8 16; do
    "$SPRC" build -q "$here/nes.json" --entry-height $height -o art.inc -o art.chr
    play "$tests/nes/player.s"
    judge "$here/nes.png"
done
