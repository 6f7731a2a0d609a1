#!/bin/sh
# mismatch.sh FOLDER: under Open Watcom, a header beside another build's .obj stops the linker.
# Where that check is off, as under other compilers, spr_open refuses the bank.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup watcom-small

# bank NAME ARGUMENT...: makes NAME.o, and the header that the player includes.
bank() {
    name=$1
    shift
    printf '{"image":"%s","sprites":{"sheet":{},"pair":{}}}' "$samples/art/slime.png" >art.json
    quietly "$SPRC" build -q art.json "$@" -o art.h -o art.obj
    mv art.obj "$name.o"
}

bank layout --cell 32x16
bank sizes --cell 16x16 --format indexed
bank own --cell 16x16
dos_build PLAYER "$dos/guest/player.c" own.o
for other in layout sizes; do
    ! (dos_build PLAYER "$dos/guest/player.c" $other.o) 2>said.txt || fail "$other: it linked"
    grep -q art_needs_the_obj_built_with_its_header said.txt || fail "$(cat said.txt)"
done
dos_build PLAYER "$dos/guest/player.c" layout.o -DART_UNCHECKED
dos_queue . PLAYER
dos_run 20
dos_said . "the header and the bank are from different builds"
