#!/bin/sh
# sheet.sh FOLDER FORMAT PHASES METHOD BACK: every phase, edge and flip, against the PNG.
. "$(dirname "$0")/../rig/spectrum.sh"

"$NOISE" noise.png runs "$([ "$2" = xor ] && echo 1 || echo 2)"
write_plan "$here/sheet.awk" -v format="$2" -v phases="$3" -v method="$4" -v back="$5"
"$SPRC" build -q art.json -o art.asm
link "$here/guest/player.asm"
boot
judge noise.png
