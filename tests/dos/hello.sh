#!/bin/sh
# hello.sh FOLDER COMPILER: builds samples/dos-hello as its README says, and looks at its screen.
. "$(dirname "$0")/../rig/dos.sh"

quietly "$samples/dos-hello/build" "$2"
[ "$(ls blit | wc -l)" -le 12 ] || fail "the blitter has too many files"
[ "$(cat HELLO.[CE][OX][ME] | wc -c)" -lt 25600 ] || [ "$2" = watcom-32 ] || fail "$(wc -c HELLO.*)"
quietly nasm -f bin "$dos/guest/enter.asm" -o ENTER.COM
dos_queue . ENTER
dos_queue . HELLO
dos_run 20

dos_said . ""
printf 'part 0 0 0 0 24 32 0 0 0 0 0\ndraw 0 0 148 84 0\n' >plan
"$JUDGE" "$samples/art/hero.png" plan SHOTS.BIN

machine=cga
dos_queue . HELLO
dos_run 20
dos_said . "This program needs a VGA card."

# The judge must be able to say no: to the wrong place, and to the wrong frame.
for plan in '0 0 24 32 0 0 0 0 0\ndraw 0 0 149 84 0' '24 0 24 32 0 0 0 0 0\ndraw 0 0 148 84 0'; do
    printf 'part 0 0 %b\n' "$plan" >plan
    "$JUDGE" "$samples/art/hero.png" plan SHOTS.BIN 2>&1 | grep -q ' index ' ||
        fail "the judge passed a wrong picture"
done
