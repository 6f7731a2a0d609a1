#!/bin/sh
# No update may come late while the VIC takes its cycles. $SID is the program of sid.cpp.
. "$(dirname "$0")/../rig/c64.sh"

# edit FILE SCRIPT, which must change it.
edit() {
    sed "$2" "$1" >edited
    ! cmp -s edited "$1" || fail "$2 no longer fits $1"
    mv edited "$1"
}

# run pal|ntsc
run() {
    link "$here/crowds.s"
    flat "$here/rsid.s" crowds.sid
    "$SID" crowds.sid "$1" >result
    read -r late margin updates x <result
    echo "$1: $updates updates; late: $late; least lines to spare: $margin"
}

cp "$here/shapes.inc" art.inc
# With no picture the ninth bits don't matter, so an update's last store can note the line instead,
# at the cost of one more cycle.
edit blit/sprirq.s 's/lda spr_plan_ninth,x/lda VIC_RASTER/; s/sta VIC_NINTH/sta spr_plan_ninth,x/'
for standard in pal:504 ntsc:512; do
    run "${standard%:*}"
    [ "$x" -eq $((${standard#*:} - 10)) ] # where x wraps
    [ "$late" -eq 0 ]
    [ "$updates" -gt 4000 ]
done

echo "A plan that allows too little time must be caught:"
edit blit/sprplan.s 's/^LINES_TO_UPDATE = 2/LINES_TO_UPDATE = 1/; s/^LINES_TO_ENTER  = 3/LINES_TO_ENTER = 0/'
run pal
[ "$late" -eq 1 ]
