#!/bin/sh
# What the PPU's OAM holds must be what oam.awk works out.
. "$(dirname "$0")/../rig/nes.sh"

use_blocks
awk -f "$here/pages.awk" -f "$here/oam.awk" >expected
play "$here/player.s"
shown_entries >found
diff expected found
echo "$(wc -l <found) pages match"
