#!/bin/sh
# scene.sh FOLDER COMPILER ART: a scene that scrolls and changes equals a full redraw on every frame.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
targets="vga modex"
for target in $targets; do
    (
        work_in "$target"
        cat >art.json <<END
{"target": "$target", "sprites": {
  "runs": {"image": "$3/hero.png", "rects": [[0, 0, 24, 32]]},
  "code": {"image": "$3/hero.png", "rects": [[24, 0, 24, 32]], "format": "code", "phases": 1},
  "cursor": {"image": "$3/hero.png", "rects": [[4, 8, 16, 16]], "format": "xor"},
  "tiles": {"image": "$3/tiles.png",
            "rects": [[0, 0, 16, 16], [16, 0, 16, 16], [32, 0, 16, 16], [48, 0, 16, 16]]}}}
END
        quietly "$SPRC" build -q art.json -o art.h
        dos_build SCENE "$dos/guest/scene.c" "-D$(echo "$target" | tr a-z A-Z)"
    )
    dos_queue "$target" SCENE
done

dos_run 120
for target in $targets; do
    dos_said "$target" "all frames agree"
done
