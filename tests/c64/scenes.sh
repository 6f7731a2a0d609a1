#!/bin/sh
# Every frame of the sample's art, the edges, bands and crowds must match the PNG, on PAL and NTSC.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
. "$here/harness.sh"

"$SPRC" build -q "$sample/art.json" -o art.inc
awk -f "$here/cast.awk" -f "$here/scenes.awk" >plan
link "$here/player.s"
for standard in pal ntsc; do
    boot $standard
    judge plan
done
