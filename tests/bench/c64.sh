#!/bin/sh
# Prints the cycles of the C64's sort, and fails if an ordinary scene takes half the record's.
. "$(dirname "$0")/../rig/c64.sh"

cp "$tests/c64/shapes.inc" art.inc
link "$here/guest/c64_sort.s"
boot pal
awk '
function report(name, count,    i, sum, most) {
    for (i = 0; i < count; i++) {
        sum += cycles[++at]
        if (cycles[at] > most) most = cycles[at]
    }
    printf "%-32s mean %5d, most %5d\n", name, sum / count, most
    return sum / count
}
NR == 1 { overhead = $1 }
{ cycles[NR - 1] = $1 - overhead }
END {
    report("in order", 1)
    report("all of spr_commit, in order", 1)
    report("reversed", 1)
    report("shuffled", 64)
    slow = report("moving up to 1 line a frame", 64)
    fast = report("moving up to 3 lines a frame", 64)
    exit !(at == NR - 1 && slow < 1970 / 2 && fast < 1970 / 2)
}' cycles
