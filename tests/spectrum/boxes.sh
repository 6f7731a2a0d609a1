#!/bin/sh
# boxes.sh FOLDER asm|c: boxes, points and collisions agree with a model that has only the specs.
. "$(dirname "$0")/../rig/spectrum.sh"

"$NOISE" noise.png runs 2
awk -v language="$2" -f "$here/boxes.awk"
link_in "$2" boxes both across plain bare
DUMP=0x6000,$((2 * $(wc -l <expected)))
export DUMP
boot
od -An -v -td2 -w2 memory | paste - expected |
    awk '$1 != $2 { print "got, expected, case:", $0; wrong = 1 } END { exit wrong }'
