#!/bin/sh
# xt.sh FOLDER: the sample's keyboard and mouse code works on $XT, a model of the PC/XT.
. "$(dirname "$0")/../rig/dos.sh"
game=$samples/dos-game

quietly bcc -Md -0 -ansi -O -I"$game" -I"$here/../../lib/blit/core" -o KEYS.COM \
    "$here/guest/keys.c" "$game/ibmpc.c" "$game/keyboard.c"

# A goes down and then W; they come up in that order; and then Esc.
"$XT" KEYS.COM 1E 11 9E 91 01 >OUT.TXT
dos_said . "A
E
D
@"
