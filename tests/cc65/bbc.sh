#!/bin/sh
# The BBC Micro's calls, in a configuration of the game's own.
. "$(dirname "$0")/../rig/bbc.sh"
. "$here/setup.sh"

use_mode 5
build_art
compile "$here/guest/bbc.c"
run bbc.s
palette="0x0000FF 0 0xFF0000 0xFFFF00"
cat >plan <<END
part 0 0 52 32 20 40 8 24 4 -12 0
part 0 0 24 0 12 32 6 32 0 0 0
part 1 0 12 32 12 16 6 16 0 0 0
backdrop
draw 0 0 100 80 0
shoot
restore
xor $palette
draw 1 0 103 70 0
or $palette
clip 0 0 160 64
draw 1 0 156 70 0
shoot
END
judge "$samples/bbc/mode5.png"
