#!/bin/sh
# random.sh FOLDER COMPILER ART CPU: the loops that run in DOS do what the host's plain C does.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
mkdir host
(cd host && quietly "$CC" -O -c ../blit/spr*.c)

# Runs of every length up to the longest: short and many in the hero, and long in the tiles.
hero="\"image\": \"$3/hero.png\", \"rects\": [[1, 6, 71, 4], [2, 16, 19, 9], [9, 9, 3, 2]]"
tiles="\"image\": \"$3/tiles.png\", \"transparent\": \"none\", \"rects\": [[0, 0, 103, 2], [3, 3, 9, 5]]"
for target in vga modex; do
    [ $target = vga ] && pitch=128 || pitch=32
    (
        work_in $target
        cat >art.json <<END
{"target": "$target", "cpu": "$4", "pitch": $pitch, "sprites": {
  "spans": {$hero}, "long": {$tiles}, "bare": {$hero, "clip": false},
  "code": {$hero, "format": "code", "phases": 1}, "block": {$tiles, "format": "code", "phases": 1},
  "phased": {"image": "$3/hero.png", "rects": [[8, 9, 6, 3]], "format": "code"},
  "keyed": {$hero, "format": "indexed"}, "solid": {$tiles, "format": "indexed"},
  "mask": {$hero, "format": "mask", "phases": 1}, "xor": {$hero, "format": "xor"},
  "pair": {"compose": [[{"sprite": "code", "frame": 1}, {"sprite": "spans", "frame": 1, "at": [7, 3]}]]}}}
END
        quietly "$SPRC" build -q art.json -o art.h
        flag=-D$(echo $target | tr a-z A-Z)
        dos_build RANDOM "$here/guest/random.c" "$flag"
        quietly "$CC" -O "$flag" -I. -I../blit "$here/guest/random.c" ../host/*.o -o native
    )
    dos_queue $target RANDOM
done

dos_run 120
for target in vga modex; do
    dos_said $target "$($target/native)"
done
