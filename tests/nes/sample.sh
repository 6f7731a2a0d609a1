#!/bin/sh
# Runs the sample. Its actors must be where their speeds and animations put them.
. "$(dirname "$0")/../rig/nes.sh"

# In the gap, the diving bat crowds the knight's row, and the others take turns.
ticks="1 16 33 50 67 84 101 118 135 152 169 230 247"

measure_colours
"$sample/build"
[ "$(wc -c <demo.nes)" -eq $((16 + 16384 + 8192)) ]
echo ".byte $ticks" | sed 's/\([0-9]\) /\1, /g' >ticks.inc
play "$here/watched.s" "-D SPR_MAPS"
write_plan "$here/sample.awk" -f "$here/cast.awk" -v ticks="$ticks"
judge "$here/shown.png"

# The first shot has only the hall, less the hidden left edge.
head -c $(((256 * 240 + 2) * 4)) shots >hall.shot
printf '%s\n' "screen 248 240 8 0 1 1" "part 0 0 8 0 248 240 0 0 0 0 0" "draw 0 0 0 0 0" shoot >plan
judge "$sample/hall.png" hall.shot
