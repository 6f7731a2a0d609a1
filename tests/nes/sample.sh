#!/bin/sh
# Runs the sample. Its actors must be where their speeds and animations put them.
set -eu
tests=$(cd "$(dirname "$0")" && pwd)
. "$tests/harness.sh"

# In the gap, the diving bat crowds the knight's row, and the others take turns.
ticks="1 16 33 50 67 84 101 118 135 152 169 230 247"

measure_colours >colours
"$sample/build"
[ "$(wc -c <demo.nes)" -eq $((16 + 16384 + 8192)) ]
echo ".byte $ticks" | sed 's/\([0-9]\) /\1, /g' >ticks.inc
play "$tests/watched.s"
awk -v ticks="$ticks" -f "$tests/cast.awk" -f "$tests/sample.awk" | cat colours - >plan
"$JUDGE" "$sample/cast.png" plan shots

# The first shot has only the hall, less the hidden left edge.
head -c $(((256 * 240 + 2) * 4)) shots >hall.shot
printf '%s\n' "screen 248 240 8 0 1 1" "part 0 0 8 0 248 240 0 0 0 0 0" "draw 0 0 0 0 0" shoot |
    cat colours - >hall.plan
"$JUDGE" "$sample/hall.png" hall.plan hall.shot
