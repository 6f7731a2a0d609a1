#!/bin/sh
# draw.sh FOLDER COMPILER CPU [FLAG]: Open Watcom links an .obj of over 300 KB into the player of
# tests/dos, as data and as code, and its screens in DOSBox match the PNG. FLAG can be another model.
. "$(dirname "$0")/../rig/dos.sh"

blit_flags=${4-}
dos_setup "$2"
"$NOISE" noise.png large 200

for case in spans/200/180/5 code/20/20/85; do
    IFS=/ read -r format w h count <<END
$case
END
    (
        work_in "$format"
        write_plan "$dos/sheet.awk" -v image="$drive/noise.png" -v columns=$((1000 / w)) -v w="$w" \
            -v h="$h" -v first=0 -v count="$count" -v format="$format" -v mirror=x -v cpu="$3"
        quietly "$SPRC" build -q art.json -o art.h -o art.obj
        mv art.obj art.o
        dos_build PLAYER "$dos/guest/player.c" art.o $blit_flags
        [ "$(wc -c <PLAYER.EXE)" -gt 330000 ] || fail "$format: the bank is not of 300 KB"
    )
    dos_queue "$format" PLAYER
done

dos_run 120
for format in spans code; do
    dos_said $format "no error"
    "$JUDGE" noise.png $format/plan $format/SHOTS.BIN
    rm $format/SHOTS.BIN
done
