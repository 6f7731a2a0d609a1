#!/bin/sh
# c64.sh FOLDER [SEED]: the cycles of the C64's multiplexer and of the usual one. See README.md.
. "$(dirname "$0")/../rig/c64.sh"

cp "$tests/c64/shapes.inc" art.inc
link_6502 "$sample/prg.cfg" program.prg "-D SPR_POINTERS=0x43F8 -D SEED=${2:-1}" "$here/guest/c64_scenes.s"
boot pal
mv cycles ours

assemble_6502 "$here/guest/c64_usual.s" -D SPR_POINTERS=0x43F8
ld65 -C "$sample/prg.cfg" -o program.prg c64_scenes.o c64_usual.o sprview.o
boot pal

awk -v scenes="still, evenly spaced;still, in four bands;scrolling;moving up to 1 line;moving up to 3 lines;\
moving up to 6 lines;1 line, and one jumps;1 line, modes and priorities;1 line, a split;1 line, 4 have overlays;\
1 line, 4 are two high;1 line, 4 are tall;shuffled;reversed;\
all have overlays;all are two high;all are tall" '
function told() { return (time[side, ++at[side]] - 4) / 5 }
FNR == 1 { side++; overhead = $1; next }
{ time[side, FNR - 1] = $1 - overhead; times[side]++ }
END {
    STEPS = 64; FRAME = 19656; ROUND = 12
    count = split(scenes, scene, ";")
    if (times[1] != count * STEPS * 4 || times[2] != times[1]) exit 1
    printf "%-29s %-27s %s\n", "", "ours", "usual"
    printf "%-29s %5s %5s %5s %8s  %5s %5s %5s\n", "", "mean", "most", "irq", "left out", "mean", "most", "irq"
    for (i = 1; i <= count; i++) {
        printf "%-29s", scene[i]
        for (side = 1; side <= 2; side++) {
            sum = most = interrupts = dropped = 0
            for (step = 0; step < STEPS; step++) {
                sum += commit = time[side, ++at[side]]
                if (commit > most) most = commit
                interrupts += FRAME - ROUND * told()
                interrupts -= (256 * ROUND + 1) * told()
                dropped += told()
            }
            printf " %5d %5d %5d", sum / STEPS, most, interrupts / STEPS
            if (side == 1) printf " %8.1f ", dropped / STEPS
        }
        print ""
    }
}' ours cycles
