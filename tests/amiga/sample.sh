#!/bin/sh
# sample.sh FOLDER SAMPLE DISK: boots a sample's disk. Its actors must move, and leave the ground intact.
. "$(dirname "$0")/../rig/amiga.sh"

"$samples/$2/build"
[ "$(wc -c <"$3.adf")" -eq 901120 ]
m68k-linux-gnu-nm "$3.o" |
    awk '$3 ~ /^(main|next_frame|erase_actors|swap_pages)$/ { print $3 " equ $" $1 }' >symbols.s
od -An -v -tu1 -N180224 "$3.adf" | awk -v OFS=, '{ $1 = $1; print " dc.b " $0 }' >disk.s
link "$here/system.s"
boot "$3"

shot() { dd if=shots bs=$(($(wc -c <shots) / 4)) skip="$1" count=1 2>/dev/null | cksum; }
[ "$(shot 1)" = "$(shot 3)" ]
[ "$(for n in 0 1 2; do shot $n; done | sort -u | wc -l)" -eq 3 ]
