#!/bin/sh
# channels.sh FOLDER: shows the figures of samples/amiga-sprites on MAME's sprite channels.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
. "$root/tests/amiga/harness.sh"
enter "$1"

"$root/samples/amiga-sprites/compile"
awk -f "$root/tests/amiga/calls.awk" -f "$root/tests/amiga/channels.awk"
# MAME shows sprites one pixel left of where FS-UAE does.
assemble "$root/tests/amiga/channels.s" -I "$root/samples" --defsym NUDGE=1
run_mame
"$JUDGE" "$root/samples/amiga-sprites/figures.png" plan shots
rm shots
