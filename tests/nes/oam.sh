#!/bin/sh
# What the PPU's OAM holds must be what oam.awk works out.
set -eu
tests=$(cd "$(dirname "$0")" && pwd)
. "$tests/harness.sh"

use_blocks
awk -f "$tests/oam.awk" >expected
play "$tests/player.s"
records | awk '{
    for (at = 1; at < 256; at += 4)
        if ($at != 255) printf "%d %d %d %d, ", $at, $(at + 1), $(at + 2), $(at + 3)
    print "refused", $257
}' >found
diff expected found
echo "$(wc -l <found) pages match"
