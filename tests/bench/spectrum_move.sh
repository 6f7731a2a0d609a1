#!/bin/sh
# spectrum_move.sh FOLDER: the T-states to save, draw and restore 16x16 pixels. See README.md.
. "$(dirname "$0")/../rig/spectrum.sh"

# measure TITLE FORMAT METHOD MOST [MODE]: METHOD is 0 for the usual routines, 1 for spr_save_draw, and 2 for
# spr_save and spr_draw. All must leave the same pictures, and the first one last.
measure() {
    "$SPRC" build -q art.json --format "$2" --mode "${5:-mono}" -o art.asm -o art.bin
    link "$here/guest/spectrum_move.asm" --equ METHOD="$3"
    boot
    [ -f pictures ] || cp memory pictures
    cmp -s memory pictures || fail "$1 leaves other pictures"
    [ "$(head -c 6144 memory | cksum)" = "$(tail -c 6144 memory | cksum)" ] || fail "$1 does not restore"
    # The first time is that of the probe's own orders.
    awk -v title="$1" -v bytes="$(wc -c <art.bin)" -v most="$4" '
        NR == 1 { orders = $1; next }
        { mean[NR % 2] += ($1 - orders) / 64 }
        END { printf "%-24s %9.0f %9.0f %9.0f %9d\n", title, mean[0], mean[1], mean[0] + mean[1], bytes
              exit most && mean[0] + mean[1] > most }' cycles || fail "$1 takes over $4 T-states"
}

# sheet FILE X Y: the sprite is the 16x16 pixels there.
sheet() {
    printf '{"target": "spectrum", "trim": false, "sprites": {"box": {"image": "%s", "rects": [[%d, %d, 16, 16]]}}}' \
        "$@" >art.json
    rm -f pictures
    printf '%-24s %9s %9s %9s %9s\n' "$1" save+draw restore all bytes
}

export DUMP=0xc000,6144
"$NOISE" noise.png runs 2
cp "$samples/spectrum/slime.png" .
for file in noise.png slime.png; do
    sheet $file 0 0
    measure "  usual, unclipped" mask 0 0
    measure "  mask" mask 1 5000
    measure "  code" code 1 5000
    measure "  mask, in three calls" mask 2 0
    measure "  code, in three calls" code 2 0
    measure "  mask, in colour" mask 1 0 colour
done
