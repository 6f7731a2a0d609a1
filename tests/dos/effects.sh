#!/bin/sh
# effects.sh FOLDER COMPILER SHEET JUDGE: fades, colour cycling and the split screen, judged by the
# DAC and by what DOSBox's window shows.
. "$(dirname "$0")/../rig/dos.sh"
judge=$4

# bank NAME COLOURS SHEET OPTION...: its palette is NAME.pal, which the judge reads too.
bank() {
    name=$1 colours=$2
    shift 2
    printf "$(awk -v n="$colours" 'BEGIN {
        for (i = 0; i < n * 3; i++) printf "\\%03o", (i * i * 7 + i * n + int(i / 5)) % 256 }')" >"$name.pal"
    {
        echo "GIMP Palette"
        od -An -v -tu1 -w3 "$name.pal"
    } >"$name.gpl"
    quietly "$SPRC" build -q "$@" --cell 24x32 --count 1 --palette "$name.gpl" --nearest -o "$name.h"
}

dos_setup "$2"
bank day 256 "$3" --reserve 100-109
bank night 200 "$3"
dos_build COLOURS "$dos/guest/effects.c" -DCOLOURS_ONLY
dos_build SPLIT "$dos/guest/effects.c" -DSPLITS_ONLY

# colours CYCLES WORDS
colours() {
    dos_queue . COLOURS
    dos_film 60 "$1"
    dos_said . "$2"
    "$judge" dac <SHOTS.BIN
    rm SHOTS.BIN
}
colours 50000 "a retrace each"
colours $((bits == 16 ? 500 : 2000)) "more retraces"
"$judge" snow <FILM.BIN

# The first is drawn a scan line at a time. The second is DOSBox's own default.
for machine in vgaonly svga_s3; do
    dos_queue . SPLIT
    dos_film 60 50000
    dos_said . ""
    "$judge" split <FILM.BIN
done
rm FILM.BIN
