#!/bin/sh
# wasm.sh FOLDER COMPILER CPU [ASSEMBLER]: under wasm, or another that takes -q and -Fo, every name
# of an include has the value that NASM gives it. Its data and code then draw the PNG in DOSBox.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
cpu=$3 assembler=${4:-wasm} hero=$samples/art/hero.png

# assemble NAME: makes NAME.o from standard input, which goes in a segment that C can reach.
assemble() {
    segment="ART_DATA segment para 'FAR_DATA'"
    [ "$bits" = 16 ] || segment=".386
_DATA segment dword public use32 'DATA'"
    { echo "$segment" && cat && echo "$segment" | sed -n 's/ segment.*/ ends\nend/p'; } >"$1.asm"
    quietly "$assembler" -q "$1.asm" -Fo="$1.o"
}

# table: prints each name's value, or its distance from the start. A constant can have gained a _.
table() {
    tr -d '\r' <masm.inc | sed -n 's/^\(art_[^ ]*\) .*/dd \1 - art_blob/p; s/^\(ART_[^ ]*\) .*/dd \1/p'
}

cat >names.json <<END
{"image": "$hero", "cell": [24, 32], "count": 2, "origin": [12, 32], "mirror": "x",
 "sprites": {"a": {}, "b": {}, "a_0": {}, "b_0": {}}}
END
quietly "$SPRC" build -q names.json --prefix art --assembler wasm -o masm.inc
quietly "$SPRC" build -q names.json --prefix art -o nasm.inc
{ echo 'include masm.inc' && table; } | assemble names
quietly wlink option quiet disable 1014,1023 format raw bin name names.bin file names.o
# For NASM, one name gives the four numbers of a box.
{ cat nasm.inc && table | sed 's/_$//; s/_BOX_X$/_BOX/; /_BOX_/d'; } >nasm.asm
quietly nasm -f bin nasm.asm -o nasm.bin
cmp nasm.bin names.bin || fail "a byte or a name's value differs from NASM's"

for format in spans code; do
    (
        work_in $format
        write_plan "$dos/sheet.awk" -v image="$hero" -v columns=4 -v w=24 -v h=32 -v first=0 \
            -v count=4 -v format=$format -v mirror=x -v cpu="$cpu"
        quietly "$SPRC" build -q art.json --assembler wasm -o art.h -o art.inc -o art.spr
        printf 'public _linked_blob\n_linked_blob label byte\ninclude art.inc\n' | assemble linked
        dos_build PLAYER "$dos/guest/player.c" linked.o -DLINKED_BYTES=ART_FILE_BYTES
    )
    dos_queue $format PLAYER
done
dos_run 60
for format in spans code; do
    dos_said $format "no error"
    "$JUDGE" "$hero" $format/plan $format/SHOTS.BIN
done
