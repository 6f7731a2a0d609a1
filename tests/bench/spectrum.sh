#!/bin/sh
# spectrum.sh FOLDER: the Spectrum's stored phases against shifting at run time. See README.md.
. "$(dirname "$0")/../rig/spectrum.sh"

"$NOISE" noise.png runs 2
export DUMP=0xc000,6144
echo "| Sprite | Bytes stored | Bytes shifted | Placing | Stored | Shifted | Rotating | Tables |"
for size in 16x16 24x32 32x32; do
    width=${size%x*} rows=${size#*x}
    columns=$((width / 8))
    echo "{\"target\": \"spectrum\", \"trim\": false, \"image\": \"noise.png\", \"rects\": [[0, 0, $width, $rows]],
          \"sprites\": {\"stored\": {}, \"shifted\": {\"format\": \"shifted\"}}}" >art.json
    "$SPRC" build -q art.json -o art.asm -o art.bin
    link "$here/guest/spectrum_shift.asm" --equ COLUMNS=$columns --equ ROWS="$rows"
    boot

    # Each phase leaves five screens: one untouched, and four that must be alike.
    split -b 6144 memory screen.
    cksum screen.* | awk '{ sum[NR % 5] = $1 }
        NR % 5 == 0 && (sum[1] == sum[2] || sum[2] != sum[3] || sum[2] != sum[4] || sum[2] != sum[0]) { exit 1 }' ||
        fail "the routines draw different pictures of $size"
    # The orders to start and stop take 20 T-states.
    awk -v size="$size" -v all="$(wc -c <art.bin)" -v shifted=$((1 + 2 * columns * rows)) '
        function rival(n) { return sprintf("%.0f (%.2fx)", mean[n], mean[n] / mean[2]) }
        { mean[NR % 5] += ($1 - 20) / 8 }
        END { printf "| %s | %d | %d | %.0f | %.0f | %s | %s | %s |\n", size, all - shifted, shifted,
                  mean[1], mean[2], rival(3), rival(4), rival(0)
              exit size != "16x16" && mean[4] < 2 * mean[2] }' cycles ||
        fail "stored phases are not twice as fast as rotating"
done
