#!/bin/sh
# sample.sh FOLDER MODE: boots the sample's disc. Every 32nd frame must show the actors on the
# dungeon, and no trail.
. "$(dirname "$0")/../rig/bbc.sh"
use_mode "$2"

"$sample/build" "$mode"
mv demo.ssd disc.ssd
boot
write_plan "$here/sample.awk" -v mode="$mode" -v width="$width"
judge "$sample/mode$mode.png"
