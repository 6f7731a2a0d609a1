#!/bin/sh
# game.sh FOLDER bcc|watcom MODE: builds samples/dos-game with its own makefile, plays script.c in
# DOSBox, and has $JUDGE play the same on the host and compare every frame.
. "$(dirname "$0")/../rig/dos.sh"

# Short names, which wmake needs.
ln -s "$samples" s
game=s/dos-game
cp "$here/script.c" "$here/script.h" "$here/guest/shoot.c" "$dos"/guest/machine.[ch] .
case $2 in
bcc) make="make -s -f $game/makefile.bcc" ;;
watcom) use_watcom wcc dos && make="wmake -h -s -f $game/makefile.wat" ;;
esac
unset MAKEFLAGS MAKELEVEL

# DOSBox has nobody at the keys, so as it ships it runs only on a card that it refuses.
quietly $make GAME=$game MODE="$3" SPRC="$SPRC"
dos_queue . GAME
(machine=ega && dos_run 20)
grep -q "needs a VGA card" OUT.TXT || fail "on an EGA it said: $(cat OUT.TXT)"

quietly $make GAME=$game MODE="$3" SPRC="$SPRC" PC="script.c shoot.c machine.c"
dos_queue . GAME
dos_run 120 1000000
dos_said . ""
"$JUDGE" <SHOTS.BIN

# The judge must be able to say no: here, to a run that is one frame ahead.
shot=$((768 + 65536))
[ "$3" = vga ] || shot=$((768 + 4 * 65536 + 27))
tail -c +$((shot + 1)) SHOTS.BIN | "$JUDGE" 2>&1 | grep -Eq '(pictures|palettes) differ' ||
    fail "the judge passed the wrong frames"
rm SHOTS.BIN
