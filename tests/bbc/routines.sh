#!/bin/sh
# Draws noise.png as routines.awk says, and compares the screen with the PNG.
. "$(dirname "$0")/../rig/bbc.sh"

"$SPRC" build -q "$here/noise.json" -o noise.inc
write_plan "$here/routines.awk" -v ring="$(sed -n 's/^NOISE_.*_RING *= *//p' noise.inc)"
link "$here/player.s"
boot
judge "$here/noise.png"
od -An -v -tu1 memory | xargs -n 5 | diff expected -
