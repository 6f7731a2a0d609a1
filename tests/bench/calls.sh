#!/bin/sh
# calls.sh FOLDER spectrum|bbc|amiga: the cycles of saving, drawing and restoring. See README.md.
. "$(dirname "$0")/../rig/$2.sh"

# measure TITLE SPRC-OPTION...: prints a row for each placing, as means over eight neighbouring x.
measure() {
    title=$1
    shift
    "$SPRC" build -q "$sheet" --target "$target" --cell 24x32 --count 1 "$@" -o "$include"
    link "$here/guest/${target}_calls.$ending"
    boot
    # The first time is that of the probe's own orders.
    awk -v title="$title" '
        NR == 1 { orders = $1; split("whole left right top bottom", placing); next }
        { total[(NR - 2) % 3] += $1 - orders }
        (NR - 1) % 24 == 0 {
            printf "%-16s %-8s %9.1f %9.1f %9.1f\n", title, placing[(NR - 1) / 24],
                   total[0] / 8, total[1] / 8, total[2] / 8
            split("", total)
        }' cycles
}

# places WIDTH HEIGHT: the sprite whole, and then half off each edge of a screen of that size.
places() {
    for place in "96 80" "-16 80" "$(($1 - 16)) 80" "96 -16" "96 $(($2 - 16))"; do
        for phase in 0 1 2 3 4 5 6 7; do
            echo " time_at $((${place% *} + phase)),${place#* }"
        done
    done >places.inc
}

printf '%-25s %9s %9s %9s\n' "" save draw restore
case $target in
spectrum)
    sheet=$samples/spectrum/hero.png include=art.asm ending=asm
    places 256 192
    measure mask
    measure xor --format xor --transparent '#000000'
    measure code --format code
    ;;
bbc)
    sheet=$samples/spectrum/hero.png include=art.inc ending=s
    places 320 256
    measure mask
    measure xor --format xor --transparent '#000000'
    ;;
amiga)
    sheet=$samples/amiga/hero.png include=art.s ending=s
    places 320 256
    measure mask --planes 5
    measure "mask, 16 phases" --planes 5 --phases 16
    ;;
esac
