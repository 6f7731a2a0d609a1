#!/bin/sh
# spectrum.sh FOLDER: the Spectrum's stored phases against shifting at run time. See README.md.
. "$(dirname "$0")/../rig/spectrum.sh"

"$NOISE" noise.png runs 2
export DUMP=0xc000,6144
echo "| Sprite | Bytes stored | Bytes unshifted | Placing | Stored | Rotating | Tables |"
for size in 16x16 24x32 32x32; do
    width=${size%x*} rows=${size#*x}
    columns=$((width / 8))
    echo "{\"target\": \"spectrum\", \"trim\": false, \"sprites\": {\"box\":
          {\"image\": \"noise.png\", \"rects\": [[0, 0, $width, $rows]]}}}" >art.json
    "$SPRC" build -q art.json -o art.asm -o art.bin
    link "$here/guest/spectrum_shift.asm" --equ COLUMNS=$columns --equ ROWS="$rows"
    boot

    # Each phase leaves four screens: one untouched, and three that must be alike.
    split -b 6144 memory screen.
    cksum screen.* | awk '{ sum[NR % 4] = $1 }
        NR % 4 == 0 && (sum[1] == sum[2] || sum[2] != sum[3] || sum[2] != sum[0]) { exit 1 }' ||
        fail "the routines draw different pictures of $size"
    # The orders to start and stop take 20 T-states.
    awk -v size="$size" -v stored="$(wc -c <art.bin)" -v plain=$((2 * columns * rows)) '
        { mean[NR % 4] += ($1 - 20) / 8 }
        END { printf "| %s | %d | %d | %.0f | %.0f | %.0f (%.2fx) | %.0f (%.2fx) |\n", size, stored, plain,
                  mean[1], mean[2], mean[3], mean[3] / mean[2], mean[0], mean[0] / mean[2]
              exit size != "16x16" && mean[3] < 2 * mean[2] }' cycles ||
        fail "stored phases are not twice as fast as rotating"
done
