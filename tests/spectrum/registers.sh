#!/bin/sh
# registers.sh FOLDER: each call from C keeps the registers and the stack that the manual says.
. "$(dirname "$0")/../rig/spectrum.sh"

"$SPRC" build -q "$samples/spectrum-c/art.json" -o art.asm
export DUMP=0x7000,14
link "$here/guest/registers.asm"
boot
# IX, IY, BC', DE' and HL' as they were set, SP likewise, and the bytes of stack that were used.
od -An -v -tu2 -w14 memory | awk '
    $1 != 1001 || $2 != 1002 || $3 != 1003 || $4 != 1004 || $5 != 1005 || $6 != 32768 || $7 > (NR == 4 ? 32 : 24) {
        print "after call " NR ":" $0; wrong = 1 }
    END { exit wrong || NR != 13 }'
