#!/bin/sh
# routines.sh FOLDER MODE: draws noise as routines.awk says, and compares the screen with the PNG.
. "$(dirname "$0")/../rig/bbc.sh"
use_mode "$2"

if [ "$mode" = 4 ]; then
    cp "$here/noise.png" .
    specs=noise.json
else
    "$NOISE" noise.png primaries $((depth * 2))
    specs="noise.json indexed.json"
fi
# The large sprites keep their width in bytes.
for spec in $specs; do
    sed "s/, 75, /, $((75 / depth)), /; s/, 9, 255/, $((8 / depth + 1)), 255/; s/, 70, 130/, $((70 / depth)), 130/" \
        "$here/$spec" >"$spec"
done
# shellcheck disable=SC2086 # a list of words
"$SPRC" build -q $specs --mode "$mode" -o noise.inc
write_plan "$here/routines.awk" -v mode="$mode" -v width="$width" -v depth="$depth" \
    -v colours="$(sed -n '/^noise_colours:/{n;s/ *.byte //p;}' noise.inc)" \
    -v ring="$(sed -n 's/^NOISE_.*_RING *= *//p' noise.inc)"
link_6502 "$here/player.cfg" disc.ssd "" "$here/player.s" "$sample/disc.s"
boot
judge noise.png
od -An -v -tu1 memory | xargs -n 5 | diff expected -
