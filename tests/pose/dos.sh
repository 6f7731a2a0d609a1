#!/bin/sh
# dos.sh FOLDER COMPILER HERO.PNG: guest/poses.c prints in DOS what it prints on the host.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
mkdir host
(cd host && quietly "$CC" -c ../blit/spr*.c)
dos_queue_both_screens POSES "$here/guest/poses.c" <<END
{"palette": "vga", "nearest": true, "mirror": "x", "sprites": {
  "runs": {"image": "$3", "rects": [[0, 4, 48, 14]], "boxes": {"body": [6, 2, 12, 9]}},
  "bare": {"image": "$3", "rects": [[2, 8, 20, 12]], "clip": false},
  "code": {"image": "$3", "rects": [[24, 8, 24, 8]], "format": "code", "phases": 1},
  "keyed": {"image": "$3", "rects": [[2, 8, 20, 12], [10, 14, 3, 3]], "format": "indexed",
            "origin": [9, 5], "boxes": {"body": [0, 0, 9, 9]}, "points": {"hand": [3, 1]}},
  "mask": {"image": "$3", "rects": [[2, 4, 20, 5]], "format": "mask"},
  "xor": {"image": "$3", "rects": [[2, 20, 20, 12]], "format": "xor"},
  "pair": {"compose": [[{"sprite": "code", "frame": 0},
                        {"sprite": "keyed", "frame": 0, "at": [7, 3], "name": "leg"}]]},
  "all": {"compose": [[{"sprite": "runs", "frame": 0, "name": "arm"},
                       {"sprite": "pair", "frame": 0, "at": [-4, 5], "flip": "x"},
                       {"sprite": "bare", "frame": 0, "at": [9, -6]}]]},
  "font": {"image": "$3", "chars": ["cab", 233, 8364], "advance": "auto",
           "rects": [[4, 4, 8, 8], [8, 8, 8, 8], [4, 12, 8, 8], [10, 16, 8, 8], [8, 24, 8, 8]],
           "animations": {
             "start": {"frames": [0, {"frame": 1, "event": "hit"}], "play": "once", "next": "go"},
             "go": {"frames": [{"frame": 2, "ms": 900, "event": "step"}, 3, 4], "ms": 33}}}}}
END

dos_run 60
for target in vga modex; do
    quietly "$CC" "-D$(echo $target | tr a-z A-Z)" -I$target -Iblit "$here/guest/poses.c" host/*.o -o native
    ./native >expected
    dos_said $target "$(cat expected)"
done
