#!/bin/sh
# The sample must leave none of its 32 objects out in a whole lap, and show them as the PNG does.
. "$(dirname "$0")/../rig/c64.sh"

"$sample/build"
[ -s demo.prg ]
link_6502 "$sample/prg.cfg" program.prg "-D SPR_POINTERS=0x43F8 -D SPR_MAPS" "$sample/demo.s" \
    "$here/pace.s"
write_plan "$here/sample.awk" -f "$here/cast.awk"
boot pal
judge "$sample/cast.png"
