#!/bin/sh
# linking.sh FOLDER: prints the CPU time from a sheet to an object, and to link that, under Open
# Watcom: by an .obj, and by compiling the header. See README.md.
. "$(dirname "$0")/../rig/common.sh"
work_in "$1"
export PATH="$WATCOM/binl64:$WATCOM/binl:$PATH" INCLUDE="$WATCOM/h"
"${NOISE:-${SPRC%/*}/tests/rig/rig_noise}" noise.png large 200
printf '#define ART_DATA\n#include "art.h"\n' >data.c
printf '#include "art.h"\nint main(void) { return !art_blocks[0]; }\n' >main.c

# ms COMMAND: the mean of 50 runs, since the shell counts in ticks.
ms() (
    for _ in $(seq 50); do
        eval "$1" || fail "$1 failed"
    done
    times >times.txt
    awk -F '[ms ]+' 'NR == 2 { printf "%.1f", (($1 + $3) * 60 + $2 + $4) * 1000 / 50 }' times.txt
)

# row NAME CPU COMPILER SYSTEM
row() {
    build='"$SPRC" build -q noise.png --cell 20x20 --mirror x --cpu '$2' -o art.h'
    link="wlink option quiet system $4 name GAME.EXE file main.o file art.obj"
    by_header=$(ms "$build && $3 -q -bt=dos data.c -fo=art.obj")
    $3 -q -bt=dos main.c -fo=main.o
    header_link=$(ms "$link")
    rm art.obj
    by_obj=$(ms "$build -o art.obj")
    $3 -q -bt=dos main.c -fo=main.o
    obj_link=$(ms "$link")
    ratio=$(awk "BEGIN { printf \"%.1f\", $by_header / $by_obj }")
    echo "| $1 | $(($(wc -c <art.obj) / 1024)) | $by_header | $by_obj | $ratio | $header_link | $obj_link |"
}

row 16-bit 8086 'wcc -ml' dos
row 32-bit 386 'wcc386 -mf' causeway
