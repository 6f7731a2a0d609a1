#!/bin/sh
# Multicolour art must give one picture, whether it is drawn by index, at 12x21 or doubled.
. "$(dirname "$0")/../rig/c64.sh"

write_plan "$here/scenes.awk" -v target=c64
show() {
    "$SPRC" build -q "$@" -o art.inc
    link "$tests/c64/player.s"
    boot pal
    judge "$here/c64.png"
}
show "$here/c64.json"
show "$here/narrow.png" --target c64 --cell 12x21 --origin 6,21 --mirror xy --pixel-size 2x1
show "$here/c64.png" --target c64 --cell 24x21 --origin 12,21 --mirror xy
