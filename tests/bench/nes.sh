#!/bin/sh
# Prints the cycles of the NES's OAM builder. See README.md.
. "$(dirname "$0")/../rig/nes.sh"

use_blocks
cp "$here/guest/nes_oam.s" steps.inc
play "$tests/nes/player.s"
# The timed page must really hold its 64 entries.
records | grep -Eq '^( +99 +1 +0 +100){64}'
awk '
NR == 1 { orders = $1 }
{ time[NR] = $1 - orders }
function each(at) { return (time[at + 1] - time[at]) / 32 }
END {
    print "An entry, left half of the screen:", each(2)
    print "An entry, right half:", each(4)
    print "An entry clipped by x:", each(6)
    print "A fixed object, besides its entries:", time[2] - each(2)
    print "A page of 16 queued objects and 64 entries:", time[8]
    print "spr_oam_send:", time[9]
}' cycles
