#!/bin/sh
# Prints the cycles that a page of the NES's OAM takes, beside neslib's technique. See README.md.
. "$(dirname "$0")/../rig/nes.sh"
. "$tests/cc65/setup.sh"
MARK=0x100 # the usual one is on cc65's stack

quietly cl65 -t nes -c --asm-define SPR_CC65 blit/*.s
ar65 r spr.lib blit/*.o

# art RECTS ORIGIN [SPRC-OPTION...]: a bank of these pieces of the sample's sheet, which sprc cuts. They
# follow a dot, which is all that a small budget has room for.
art() {
    echo "{ \"image\": \"cast.png\", \"sprites\": { \"dot\": { \"rects\": [[6, 58, 1, 1]] },
        \"it\": { \"rects\": [$1], \"origin\": [$2] } } }" >art.json
    shift 2
    "$SPRC" build -q art.json --target nes "$@" -o art.h -o art.c -o art.spr
    entries=$("$SPRC" info art.spr | awk '$1 == "it" { entries = $2 } END { print entries }')
}

# scene TITLE [SETTING...]: prints a row. The settings are nes_oam.c's.
scene() {
    title=$1
    shift
    COUNT=15 FIRST=1 FRAMES=4 FLIPS=1 AT_EDGES=0 ATTRIBUTES=0 JUMPS=0
    eval "$@"
    set -- -D COUNT=$COUNT -D FIRST=$FIRST -D FRAMES=$FRAMES -D FLIPS=$FLIPS -D AT_EDGES=$AT_EDGES \
        -D ATTRIBUTES=$ATTRIBUTES -D JUMPS=$JUMPS
    for call in RIVAL FIXED QUEUED; do
        echo "#define EACH_$call $(seq -f "$call(%g)" -s ';' 0 $((COUNT - 1)))"
    done >calls.h
    compile "$here/guest/nes_oam.c" "$@"
    assemble_6502 "$here/guest/nes_oam_games.s" -t nes -I "$here/guest" -D SPR_CC65 "$@"
    quietly cl65 -t nes -o program.nes nes_oam.s nes_oam_games.o art.c spr.lib
    run_mame nes 1789772.7 -cart program.nes
    # The first time is that of the probe's own orders.
    awk -v title="$title" -v count=$COUNT -v entries="$entries" '
        NR == 1 { orders = $1 }
        { time[NR] = $1 - orders }
        END {
            printf "%-22s %7d %7s %7d %6d %6d %7d %6d %6d\n", title, count, entries,
                   time[6], time[2], time[3], time[7], time[4], time[5]
            if (NR == 8) printf "%-46s %6d\n", "  by their jumps", time[8]
        }' cycles
}

# row X Y WIDTH HEIGHT STEP: four rectangles.
row() {
    echo "[$1, $2, $3, $4], [$(($1 + $5)), $2, $3, $4], [$(($1 + 2 * $5)), $2, $3, $4], [$(($1 + 3 * $5)), $2, $3, $4]"
}

cp "$sample/cast.png" .
printf '%-39s %-21s %s\n' "" "From assembler" "From C"
printf '%-22s %7s %7s %7s %6s %6s %7s %6s %6s\n' "" objects entries rival fixed queued rival fixed queued
slimes=$(row 0 48 16 16 16)
art "$slimes" 8,8 --mirror xy
scene slimes JUMPS=1
scene "in four flips" FLIPS=4 FRAMES=3
scene "behind the background" ATTRIBUTES=32
scene "across the edges" AT_EDGES=1
art "$(for _ in $(seq 15); do printf '%s, ' "$slimes"; done) $slimes" 8,8
scene "from frame 61" FIRST=61
art "$slimes" 8,8 --code-budget 100
scene "past the budget"
art "$slimes" 8,8 --code-budget 0
scene "with a budget of 0"
art "$slimes" 8,8 --entry-height 16
scene "in 8x16"
art "$(row 4 56 6 6 16)" 4,4
scene shots
art "$(row 0 32 24 16 24)" 12,8
scene bats COUNT=10
art "$(row 0 0 24 20 24)" 12,12
scene "knights to the hip" COUNT=4
art "$(row 0 0 24 20 24)" 12,12 --code-budget 100
scene "past the budget" COUNT=4
art "$(row 0 0 24 32 24)" 12,16 --entry-height 16
scene "knights in 8x16" COUNT=5
