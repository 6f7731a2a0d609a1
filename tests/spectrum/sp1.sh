#!/bin/sh
# sp1.sh FOLDER: `sp1` frames, read by SP1's rules at every place within a cell, against the PNG.
. "$(dirname "$0")/../rig/spectrum.sh"

"$NOISE" noise.png runs 2
cat >art.json <<'SPEC'
{ "target": "spectrum", "format": "sp1", "sprites": { "box": {
    "image": "noise.png", "rects": [[3, 2, 21, 13], [40, 30, 21, 13]], "origin": [5, 9], "mirror": "x" } } }
SPEC
{
    printf '%s\n' "part 0 0 3 2 21 13 0 0 0 0 0" "part 0 1 40 30 21 13 0 0 0 0 0" backdrop
    # A flipped frame is placed by its top left too, and the plan's flips are about that corner.
    awk 'BEGIN { for (n = 0; n < 64; n++) { flip = int(n / 2) % 2
        print "draw 0", n % 2, n % 8 * 25 + 21 * flip, int(n / 8) * 17, flip } }'
    echo shoot
} >plan
link_in c sp1 art
boot
judge noise.png
