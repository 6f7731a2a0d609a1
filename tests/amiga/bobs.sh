#!/bin/sh
# bobs.sh FOLDER PLANES PHASES [MODE]: draws noise in MAME.
. "$(dirname "$0")/../rig/amiga.sh"

mode=${4:-ocs}
"$NOISE" sheet.png "${4:-planes}" "$2"
cp "$here/art.json" .
# The plan's XOR and OR need to know which of two colours is the set bit.
printf '000000\nff0000\n' >two.hex
palette=
[ "$2" -gt 1 ] || palette="--palette two.hex"
# shellcheck disable=SC2086 # a list of words
"$SPRC" build -q art.json $palette --mode "$mode" --planes "$2" --phases "$3" -o art.s
write_plan "$here/bobs.awk" -f "$here/calls.awk" -v planes="$2" -v phases="$3"
link "$here/player.s" --defsym PLANE_COUNT="$2" --defsym "$(echo "$mode" | tr a-z A-Z)=1"
guarded=90112
export DUMP=0x40000,$guarded
boot "$mode"
judge sheet.png

# The page and the memory on either side of it are as they were.
[ "$(wc -c <memory)" -eq $((2 * guarded)) ]
[ "$(head -c $guarded memory | cksum)" = "$(tail -c $guarded memory | cksum)" ]
rm shots
