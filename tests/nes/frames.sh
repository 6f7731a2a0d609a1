#!/bin/sh
# Every frame of the sample, in every flip and across every edge, in entries of both heights.
set -eu
tests=$(cd "$(dirname "$0")" && pwd)
. "$tests/harness.sh"

measure_colours >colours
for height in 8 16; do
    "$SPRC" build -q "$sample/art.json" --entry-height $height -o art.inc -o art.chr
    grep -q "^ART_ENTRY_HEIGHT *= *$height\$" art.inc
    awk -v height=$height -f "$tests/cast.awk" -f "$tests/frames.awk" | cat colours - >plan
    play "$tests/player.s"
    "$JUDGE" "$sample/cast.png" plan shots
done
