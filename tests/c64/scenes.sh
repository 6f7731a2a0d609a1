#!/bin/sh
# Every frame of the sample's art, the edges, bands and crowds must match the PNG, on PAL and NTSC.
. "$(dirname "$0")/../rig/c64.sh"

"$SPRC" build -q "$sample/art.json" -o art.inc
write_plan "$here/scenes.awk" -f "$here/cast.awk"
link "$here/player.s"
for standard in pal ntsc; do
    boot $standard
    judge "$sample/cast.png"
done
