#!/bin/sh
# erase.sh FOLDER COMPILER HERO.PNG: restoring a crowd, or erasing it, gives video memory back.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
dos_queue_both_screens CROWD "$here/guest/erase.c" <<END
{"cpu": "${CPU:-8086}", "mirror": "x", "sprites": {
  "runs": {"image": "$3", "rects": [[0, 0, 24, 32]]},
  "code": {"image": "$3", "rects": [[24, 0, 24, 32]], "format": "code", "phases": 1},
  "both": {"compose": [[{"sprite": "runs", "frame": 0},
                        {"sprite": "code", "frame": 0, "at": [7, 3]}]]}}}
END

dos_run 60
for target in vga modex; do
    dos_said "$target" "no error"
    split -b $(($(wc -c <"$target/SHOTS.BIN") / 4)) "$target/SHOTS.BIN" "$target/"
    cmp "$target/aa" "$target/ab" || fail "$target: restoring left something behind"
    ! cmp -s "$target/aa" "$target/ac" || fail "$target: the crowd was not drawn"
    cmp "$target/aa" "$target/ad" || fail "$target: erasing left something behind"
done
