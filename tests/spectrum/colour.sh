#!/bin/sh
# colour.sh FOLDER FORMAT PAPER METHOD BACK asm|c: sprites in colour, against the PNG. PAPER is 0 or 1.
. "$(dirname "$0")/../rig/spectrum.sh"

"$NOISE" noise.png cells "$3"
write_plan "$here/colour.awk" -f "$here/steps.awk" \
    -v format="$2" -v paper="$3" -v method="$4" -v back="$5" -v language="$6"
echo "PAPER equ $3" >switch.inc
C_OPTIONS=-DPAPER=$3
export DUMP=0x5800,768
link_in "$6" player art
boot
judge noise.png
# No picture shows the background's inks.
[ "$(head -c 768 memory | cksum)" = "$(tail -c 768 memory | cksum)" ] || fail "attributes were not restored"
