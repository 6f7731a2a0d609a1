#!/bin/sh
# No update may come early or late while the VIC takes its cycles, and the splits and the hook take theirs.
. "$(dirname "$0")/../rig/c64.sh"

# run pal|ntsc
run() {
    grep -v -e '\.include' -e '^CPU_PORT' -e '_VECTOR' blit/sprplan.inc >plan.inc # start.inc has those
    link_6502 "$sample/prg.cfg" program.prg "-D SPR_POINTERS=0x43F8 -U" "$here/crowds.s"
    play "$1" >result
    read -r faults updates splits x <result
    echo "$1: $updates updates and $splits splits; faults, as crowds.s numbers them: $faults"
}

cp "$here/shapes.inc" art.inc
# With no picture the pointers don't matter, so an update can note the line on which it ends instead.
# That takes four more cycles, which stand for tables and branches that cross a page in some other game.
edit blit/sprirq.s 's/sta SPR_POINTERS+channel/bit 2/; /^.macro follow/,/cmp pause/s/lda VIC_RASTER/&\
sta end_lines-1,x/'
for standard in pal:504 ntsc:512; do
    run "${standard%:*}"
    [ "$x" -eq $((${standard#*:} - 10)) ] # where x wraps
    [ "$faults" -eq 0 ]
    [ "$updates" -gt 8000 ]
    [ "$splits" -gt 500 ]
done

echo "Updates and splits that take a line longer than the plan allows must be caught:"
edit blit/sprirq.s 's/^        sta VIC_X+2.channel/&\
jsr dawdle/'
edit blit/sprplan.inc 's/^LINES_TO_SPLIT  = 7/LINES_TO_SPLIT = 2/'
run pal
[ "$faults" -eq 5 ]
