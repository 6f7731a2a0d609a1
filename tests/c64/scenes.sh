#!/bin/sh
# Every frame of the sample's art, the edges, bands and crowds must match the PNG, on PAL and NTSC.
. "$(dirname "$0")/../rig/c64.sh"

# The hero's head alone is a stack: an overlay and a body at one place.
cp "$sample/art.json" "$sample/cast.png" "$sample/slime.png" .
edit art.json 's/"mirror": "x"/&}, "head": {"rects": [[0, 0, 24, 21]], "origin": [12, 21]/'
"$SPRC" build -q art.json -o art.inc
grep -A1 '^art_head_0:' art.inc | grep -q '\.byte 2,244,255,235,255,[0-9]*,0,0,193,'
write_plan "$here/scenes.awk" -f "$here/cast.awk"
link "$here/player.s"
for standard in pal ntsc; do
    boot $standard
    judge "$here/shown.png"
done
