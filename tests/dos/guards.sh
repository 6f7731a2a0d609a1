#!/bin/sh
# guards.sh FOLDER COMPILER NOISE.PNG: a stale header, another bank's palette and a bad file are all
# errors in DOS, and draw nothing.
. "$(dirname "$0")/../rig/dos.sh"
art=$samples/art

dos_setup "$2"

build() {
    quietly "$SPRC" build -q "$@"
}

# Both specs name the sprites as the player expects, and cut the same sheet differently.
spec() {
    printf '{"image":"%s","cell":[%s,16],"sprites":{"sheet":{},"pair":{}}}' "$art/slime.png" "$1"
}
spec 16 >art.json
spec 32 >stale.json
build art.json -o art.h -o art.c -o ART.SPR
build stale.json -o STALE.SPR
printf '{"sprites":{"other":{"image":"%s","rects":[[0,0,16,16]]}}}' "$3" >other.json
build other.json -o OTHER.SPR
dd if=ART.SPR of=SHORT.SPR bs=300 count=1 2>/dev/null
dos_build GUARDS "$dos/guest/guards.c" art.c
dos_queue . GUARDS

# The same header beside the C of another build.
mkdir stale
(
    cd stale
    build ../stale.json -o art.h -o art.c
    compile_all art.c
    cp ../art.h .
    dos_build PLAYER "$dos/guest/player.c" art.o
)
dos_queue stale PLAYER
dos_run 20

dos_said . "no error
the header and the bank are from different builds
the bank, the scene or the screen is not open
the bank is damaged or cut short
too big for the memory or room that is left
not a sprite bank
no error
no error
another bank's palette is set
another bank's palette is set
that flip was not stored
no error"
printf 'part 0 0 0 0 16 16 0 0 0 0 0\ndraw 0 0 160 10 0\n' >plan
"$JUDGE" "$art/slime.png" plan SHOTS.BIN
dos_said stale "the header and the bank are from different builds"
