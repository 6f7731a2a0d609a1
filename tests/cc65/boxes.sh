#!/bin/sh
# Boxes, points and animations in sim65, against boxes.awk's model.
. "$(dirname "$0")/../rig/common.sh"
work_in "$1"
"$SPRC" runtime blit --target bbc
quietly cl65 -t sim6502 -c --asm-define SPR_CC65 blit/*.s
ar65 r spr.lib blit/*.o
cp "$samples/bbc/mode4.png" cast.png
cp "$here/guest/boxes.c" .
"$SPRC" build -q cast.png --target bbc --count 1 --cell 8x8 -o plain.h -o plain.c
printf '%s\n' .rodata '.include "art.inc"' '.export _art_bank := art_bank' >data.s

# check TARGET MIRROR SEED SOURCE: that source holds the art.
check() {
    awk -v mirror="$2" -v seed="$3" -f "$here/boxes.awk"
    "$SPRC" build -q art.json --target "$1" -o art.h -o art.c -o art.inc
    quietly cl65 -t sim6502 -O -I blit -m map -o program boxes.c plain.c "$4" spr.lib
    sim65 program || fail "for $1, in $PWD"
}
check nes xy 1 art.c
check c64 x 2 art.c
check bbc none 3 data.s

grep -q sprbox.o map && ! grep -q sprdraw.o map || fail "the library gave other routines than were called"
