#!/bin/sh
# bbc.sh FOLDER: prints the BBC Micro's table, and fails if any of the three ways draws wrongly.
. "$(dirname "$0")/../rig/bbc.sh"

echo "| Sprite | Bytes, 1 phase | Bytes, 8 phases | Find and clip | Stored | Rotating | Tables |"
for size in "16 16" "24 32"; do
    width=${size% *} height=${size#* }
    cp "$tests/bbc/noise.png" .
    echo "{ \"target\": \"bbc\", \"sprites\":
            { \"noise\": { \"image\": \"noise.png\", \"rects\": [[0, 0, $width, $height]] } } }" >art.json
    "$SPRC" build -q art.json -o one.bin --phases 1
    "$SPRC" build -q art.json -o eight.bin -o art.inc
    link "$here/guest/bbc_shift.s" "-D COLUMNS=$((width / 8)) -D ROWS=$height"
    boot
    awk -v size="$size" 'BEGIN {
        print "part 0 0 0 0", size, "0 0 0 0 0\nbackdrop"
        for (i = 0; i < 24; i++) print "draw 0 0", i % 8 * 33, 3 + int(i / 8) * 64, 0
        print "shoot"
    }' >plan
    judge noise.png >/dev/null
    awk -v head="| ${width}x$height | $(wc -c <one.bin) | $(wc -c <eight.bin) |" '
        { mean[int((NR - 1) / 8)] += $1 / 8 }
        function rival(cycles) {
            return sprintf("%.0f (%.2fx, %.2fx) |", cycles, cycles / mean[0],
                           (cycles - mean[3]) / (mean[0] - mean[3]))
        }
        END { printf "%s %.0f | %.0f | %s %s\n", head, mean[3], mean[0], rival(mean[1]), rival(mean[2]) }
    ' cycles
done
