#!/bin/sh
# dos.sh FOLDER COMPILER: guest/survey.c tells what cave.tmx holds, as cave.txt does. On the host it
# then prints a digest of the layers that it draws, and in DOS it must print the same.
. "$(dirname "$0")/../rig/dos.sh"

dos_setup "$2"
mkdir host
(cd host && quietly "$CC" -c ../blit/spr*.c)
dos_queue_both_screens SURVEY "$here/guest/survey.c" <<END
{"maps": ["$here/cave.tmx"],
 "sprites": {"shot": {"image": "$samples/art/shot.png", "cell": 8},
             "slime": {"image": "$samples/art/slime.png", "cell": 16, "count": 1}}}
END

dos_run 60
for target in vga modex; do
    quietly "$CC" "-D$(echo $target | tr a-z A-Z)" -I$target -Iblit "$here/guest/survey.c" host/*.o -o native
    ./native >expected
    sed '$d' expected | diff "$here/cave.txt" -
    dos_said $target "$(cat expected)"
done
