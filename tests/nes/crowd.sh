#!/bin/sh
# Twelve objects share a row, of which the PPU shows eight. Counts how often each is on the screen.
. "$(dirname "$0")/../rig/nes.sh"

# crowd OTHERS: a whole round of pages, with that many more objects on other rows. Prints a line for
# each of the twelve: 1 for each frame that shows it, else 0. The reserved one comes last.
crowd() {
    cat >steps.inc <<STEPS
        .repeat 11 + $1
        jsr page
        .endrepeat
        finish
page:   jsr spr_oam_begin
        .repeat 11, i
        object add, 1, 16 + 16 * i, 20, 0, 0
        .endrepeat
        .repeat $1, i
        object add, 1, 16, 40 + 8 * i, 0, 0
        .endrepeat
        object fixed, 1, 16 + 16 * 11, 20, 0, 0
        jsr spr_oam_publish
        jmp picture
STEPS
    play "$here/player.s"
    backdrop=$(pixel 0 250 20)
    for x in $(seq 16 16 192); do
        for shot in $(seq 0 $((10 + $1))); do
            if [ "$(pixel "$shot" "$x" 20)" = "$backdrop" ]; then printf 0; else printf 1; fi
        done
        echo
    done
}

# check LEAST MOST: the frames in which each of the eleven must show. None may miss three in a row.
check() {
    awk -v least="$1" -v most="$2" '
        { shown = gsub(/1/, "1"); print $0, shown }
        NR < 12 && (shown < least || shown > most || ($0 $0) ~ /000/) { unfair = 1 }
        NR == 12 && /0/ { unfair = 1 }
        END { exit unfair || NR != 12 }'
}

use_blocks
crowd 0 | check 7 7
crowd 20 | check 18 21 # an even share would be 31 * 7 / 11, or 19.7
