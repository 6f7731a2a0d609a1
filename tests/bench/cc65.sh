#!/bin/sh
# cc65.sh FOLDER nes|c64|bbc: the cycles of each call from assembler and from C. See README.md.
. "$(dirname "$0")/../rig/$2.sh"
. "$tests/cc65/setup.sh"

case $target in
nes) calls="spr_oam_fixed;spr_oam_add;spr_play;spr_tick;spr_box;spr_point;spr_overlap, a hit"
     calls="$calls;spr_overlap, apart in x;spr_collide, a hit" ;;
c64) calls="spr_show;spr_move" ;;
bbc) calls="spr_save;spr_draw;spr_restore" ;;
esac

build_art
"$SPRC" build -q "$spec" -o art.inc
sed -n '/^ART_[A-Z_]* *=/p' art.inc >constants.inc
compile "$here/guest/cc65_calls.c"
assemble_6502 "$here/guest/cc65_rivals.s" -t "$target" -D SPR_CC65
run cc65_calls.s cc65_rivals.o

# The first time is that of the probe's own orders. The calls from C come next.
awk -v calls="$calls" '
    NR == 1 { orders = $1; next }
    { time[NR - 1] = $1 - orders }
    END {
        count = split(calls, call, ";")
        if (NR != 1 + 2 * count) exit 1
        printf "%-24s %9s %6s %6s\n", "", "assembler", "C", "more"
        for (i = 1; i <= count; i++)
            printf "%-24s %9d %6d %6d\n", call[i], time[count + i], time[i], time[i] - time[count + i]
    }' cycles
