#!/bin/sh
# The BBC Micro's calls, in a configuration of the game's own.
. "$(dirname "$0")/../rig/bbc.sh"
. "$here/setup.sh"

build_art
compile "$here/guest/bbc.c"
run bbc.s
cat >plan <<END
part 0 0 104 32 40 40 16 24 8 -12 0
part 0 0 48 0 24 32 12 32 0 0 0
part 1 0 24 32 24 16 12 16 0 0 0
backdrop
draw 0 0 100 80 0
shoot
restore
xor 0 0xFFFFFF
draw 1 0 103 70 0
or 0 0xFFFFFF
clip 0 0 320 64
draw 1 0 300 70 0
shoot
END
judge "$samples/bbc/cast.png"
