#!/bin/sh
# frozen.sh FOLDER COMPILER: version 1 banks for the CGA and the EGA, and the C that 0.1.0 wrote
# for one, show what today's banks of the same art do. packed.sh holds those to their PNGs.
. "$(dirname "$0")/../rig/dos.sh"
old=$tests/banks/v1

dos_setup "$2"

# try CARD new|blob|source. The old blob opens under the new header, whose layout id it shares.
try() {
    (
        work_in "$1/$2"
        quietly "$SPRC" build -q "$old/$1.json" -o "$1.h" -o ART.SPR
        [ "$2" != source ] || cp "$old/$1.h.old" "$1.h"
        [ "$2" != blob ] || cp "$old/$1.spr" ART.SPR
        loaded=-DBLOB_BYTES=$(($(wc -c <ART.SPR)))
        [ "$2" != source ] || loaded=
        dos_build FROZEN "$dos/guest/frozen.c" "-D$(echo "$1" | tr a-z A-Z)" $loaded
    )
    dos_queue "$1/$2" FROZEN
}

cases="cga/new cga/blob cga/source ega/new ega/blob"
for case in $cases; do
    try "${case%/*}" "${case#*/}"
done
dos_run 60
for case in $cases; do
    dos_said "$case" "no error"
    cmp "${case%/*}/new/SHOTS.BIN" "$case/SHOTS.BIN"
done
