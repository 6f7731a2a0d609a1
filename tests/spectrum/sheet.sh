#!/bin/sh
# sheet.sh FOLDER FORMAT PHASES METHOD BACK asm|c [SWITCH]: every phase, edge and flip, against the PNG.
. "$(dirname "$0")/../rig/spectrum.sh"

"$NOISE" noise.png runs "$([ "$2" = xor ] && echo 1 || echo 2)"
write_plan "$here/sheet.awk" -f "$here/steps.awk" \
    -v format="$2" -v phases="$3" -v method="$4" -v back="$5" -v language="$6"
echo "${7:+$7 equ 1}" >switch.inc
export DUMP=0x5800,768
link_in "$6" player art
boot
judge noise.png
