#!/bin/sh
# What the PPU's OAM holds must be what oam.awk works out.
. "$(dirname "$0")/../rig/nes.sh"

use_blocks
awk -f "$here/oam.awk" >expected
play "$here/player.s"
records | awk '{
    for (at = 1; at < 256; at += 4)
        if ($at != 255) printf "%d %d %d %d, ", $at, $(at + 1), $(at + 2), $(at + 3)
    print "refused", $257
}' >found
diff expected found
echo "$(wc -l <found) pages match"
