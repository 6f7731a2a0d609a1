#!/bin/sh
# scene.sh FOLDER COMPILER ART: a scene that scrolls and changes equals a full redraw on every frame.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
# The art is small, since with gcc the program fills its one segment.
dos_queue_both_screens SCENE "$here/guest/scene.c" <<END
{"sprites": {
  "runs": {"image": "$3/hero.png", "rects": [[2, 0, 18, 11]]},
  "code": {"image": "$3/hero.png", "rects": [[28, 20, 13, 10]], "format": "code", "phases": 1},
  "cursor": {"image": "$3/hero.png", "rects": [[4, 8, 9, 8]], "format": "xor"}}}
END

dos_run 120
for target in vga modex; do
    dos_said "$target" "all frames agree"
done
