#!/bin/sh
# sheet.sh FOLDER FORMAT PHASES METHOD BACK: every phase, edge and flip, against the PNG.
set -eu
. "$(dirname "$0")/harness.sh"

"$NOISE" noise.png "$2"
awk -v format="$2" -v phases="$3" -v method="$4" -v back="$5" -f "$here/plan.awk"
"$SPRC" build -q art.json -o art.asm
run "$here/guest/player.asm"
"$JUDGE" noise.png plan shots
