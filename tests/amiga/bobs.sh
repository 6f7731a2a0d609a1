#!/bin/sh
# bobs.sh FOLDER PLANES PHASES: draws noise in MAME.
. "$(dirname "$0")/../rig/amiga.sh"

"$NOISE" sheet.png planes "$2"
cp "$here/art.json" .
# The plan's XOR and OR need to know which of two colours is the set bit.
printf '000000\nff0000\n' >two.hex
palette=
[ "$2" -gt 1 ] || palette="--palette two.hex"
# shellcheck disable=SC2086 # a list of words
"$SPRC" build -q art.json $palette --planes "$2" --phases "$3" -o art.s
write_plan "$here/bobs.awk" -f "$here/calls.awk" -v planes="$2" -v phases="$3"
link "$here/player.s" --defsym PLANE_COUNT="$2"
export DUMP=0x40000,65536
boot
judge sheet.png

# The page and the memory on either side of it are as they were.
[ "$(wc -c <memory)" -eq 131072 ]
[ "$(head -c 65536 memory | cksum)" = "$(tail -c 65536 memory | cksum)" ]
rm shots
