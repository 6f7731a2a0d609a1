#!/bin/sh
# modes.sh FOLDER MODE PLANES: from C, a bob in every colour of the mode shares them with a sprite.
. "$(dirname "$0")/../rig/amiga.sh"
mode=$2

"$NOISE" sheet.png "$mode" "$3"
# spec SPRITES
spec() {
    printf '{ "target": "amiga", "mode": "%s", "image": "sheet.png", "sprites": { %s } }' "$mode" "$1"
}
hardware='"format": "hardware", "rects"'
spec '"bob": { "rects": [[0, 16, 100, 60]] }, "sprite": { '"$hardware"': [[200, 0, 30, 16]] }' >art.json
spec '"sprite": { '"$hardware"': [[300, 0, 30, 16]] }' >own.json
for bank in art own; do "$SPRC" build -q $bank.json -o $bank.h -o $bank.c; done

cat >plan <<'PLAN'
part 0 0 0 16 100 60 0 0 0 0 0
part 1 0 200 0 30 16 0 0 0 0 0
part 2 0 300 0 30 16 0 0 0 0 0
backdrop
draw 0 0 21 30 0
draw 1 0 40 35 0
shoot
PLAN
[ "$mode" != aga ] || printf 'restore\ndraw 2 0 100 50 0\nshoot\n' >>plan

compile -O2 -D"$(echo "$mode" | tr a-z A-Z)" -c art.c own.c "$here/guest/modes.c" "$here/guest/machine.c"
assemble blit/spramiga.s -o spramiga.o
link_c modes.o spr_c_set_colours
boot_c "$mode"
judge sheet.png
rm shots
