#!/bin/sh
# channels.sh FOLDER: shows the figures of samples/amiga-sprites on MAME's sprite channels.
. "$(dirname "$0")/../rig/amiga.sh"

"$samples/amiga-sprites/compile"
write_plan "$here/channels.awk" -f "$here/calls.awk"
# MAME shows sprites one pixel left of where FS-UAE does.
link "$here/channels.s" -I "$samples" --defsym NUDGE=1
boot
judge "$samples/amiga-sprites/figures.png"
rm shots
