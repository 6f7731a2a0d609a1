#!/bin/sh
# Boots the sample's disc. Every 32nd frame must show the actors on the dungeon, and no trail.
. "$(dirname "$0")/../rig/bbc.sh"

"$sample/build"
mv demo.ssd disc.ssd
boot
write_plan "$here/sample.awk"
judge "$sample/cast.png"
