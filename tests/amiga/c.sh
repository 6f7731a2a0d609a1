#!/bin/sh
# c.sh FOLDER ART [GCC-OPTION...]: runs a C program in MAME. ART is how it gets its banks: as `c`, or
# as includes for the assembler of that name.
. "$(dirname "$0")/../rig/amiga.sh"
art=$2
shift 2
figures=$samples/amiga-sprites

"$NOISE" dots.png planes 1
awk -f "$here/marks.awk"
write_plan "$here/game.awk"
cp "$figures/figures.png" .
sed 's/"hero": {/& "boxes": {"body": [6, 4, 12, 28]}, "points": {"head": [13, 2]},/
     s/"frost": {/& "boxes": {"body": [2, 6, 12, 10]},/' "$figures/figures.json" >figures.json

# bank NAME OPTION...: an include starts in the ROM, so it must leave for chip memory by itself.
bank() {
    name=$1
    shift
    case $art in
    c) "$SPRC" build -q "$@" -o "$name.h" -o "$name.c" ;;
    gas)
        "$SPRC" build -q "$@" -o "$name.h" -o "$name.s" --assembler gas
        printf '.globl %s_bank, %s_colours\n.include "%s.s"\n' "$name" "$name" "$name" |
            m68k-linux-gnu-as --defsym SPR_CHIP_DATA=1 -o "$name.o"
        ;;
    *)
        "$SPRC" build -q "$@" -o "$name.h" -o "$name.s"
        printf ' xdef %s_bank,%s_colours\n include %s.s\n' "$name" "$name" "$name" >data.s
        assemble --defsym SPR_CHIP_DATA=1 data.s -o "$name.o"
        ;;
    esac
}

bank fig figures.json --format hardware
bank bob figures.json --format mask --planes 4 --palette "$figures/screen.hex"
for spec in many plain bare; do bank $spec $spec.json; done
if [ "$art" = c ]; then set -- "$@" ./*.c; else set -- "$@" -DFROM_INCLUDES; fi
compile "$@" -c "$here/guest/game.c" "$here/guest/marks.c" "$here/guest/machine.c"

assemble blit/spramiga.s -o spramiga.o
# shellcheck disable=SC2046 # a list of words
link_c game.o $(m68k-linux-gnu-nm -g -j spramiga.o)
boot_c
judge figures.png
rm shots
