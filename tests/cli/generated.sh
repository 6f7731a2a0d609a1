#!/bin/sh
# Every text output compiles, suits DOS, and holds the blob's payloads: generated.sh SPRC CC
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"
cc=$2

c89() {
    "$cc" -std=c89 -pedantic-errors -Wall -Wextra -Werror -I. -Iblit "$@"
}

suits_dos() {
    awk '!/^[ -~]*\r$/ || length > 121 { print FILENAME ":" FNR ": " $0; bad = 1 }
         END { exit bad }' "$@" || fail "these lines are not ASCII, CRLF and within 120 columns"
}

# The longest prefix that is allowed.
prefix=abcdefghijklmnopqrstuvwx
upper=ABCDEFGHIJKLMNOPQRSTUVWX

build() {
    rm -f game.h game.c game_*.c
    sprc build -q "$here/names.json" --prefix $prefix "$@"
    suits_dos game.h
}

compare() {
    c89 -DBANK=${upper}_BANK -DBLOCKS=${prefix}_blocks "$here/guest/compare.c" "$@" ./*.o -o compare
    ./compare
}

sprc runtime blit
c89 -c blit/*.c
sprc build -q "$here/names.json" -o game.spr
: >offsets.h

build -o game.h
compare -D${upper}_DATA

build -o game.h -o game.c
suits_dos game.c
compare game.c

build -o game.h -o game.c --split
suits_dos game.c game_*.c
[ -f game_2.c ] || fail "the data was not split"
compare game.c game_*.c
for part in game_*.c; do
    sed -n 's/.*\[\([0-9]*\)\] = {.*/\1/p' "$part" |
        awk '{ sum += $1 } END { exit !(sum > 0 && sum < 65536) }' || fail "$part is too large"
done

build -o game.h -o game.bin --header data
sed -n 's/^#define \([A-Z0-9_]*\)_OFFSET.*/\1/p' game.h |
    awk '{ print "IN_BIN(" tolower($1) ", " $1 "_OFFSET, " $1 "_BYTES)" }' >offsets.h
[ -s offsets.h ] || fail "the header gives no offsets"
compare -D${upper}_DATA

build -o game.h -o game.inc
suits_dos game.inc
printf '%%include "game.inc"\n%%if %s != 1\n%%error a continued line is misread\n%%endif\n' \
    ${upper}_A_NAME_THAT_GOES_ON_AND_ON_AND_ON_AND_ON_ANIM_AN_ANIMATION_THAT_GOES_ON_AND_ON_AND_ON1 >user.asm
nasm -Werror -f bin user.asm -o assembled.spr
cmp assembled.spr game.spr
