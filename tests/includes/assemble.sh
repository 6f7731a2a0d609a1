#!/bin/sh
# A target's include assembles, and its tables lead to the blob's payloads:
# assemble.sh SPRC READER TARGET
# shellcheck source=tests/includes/setup.sh
. "$(dirname "$0")/setup.sh"
reader=$2 target=$3

# Each makes game.bin: the words that are named, and then the include.
spectrum() {
    printf ' org 4096\n dw %s\n include "game.inc"\n' "$1" >user.asm
    pasmo user.asm game.bin
}

bbc() {
    printf ' .word %s\n .include "game.inc"\n' "$1" >user.s
    ca65 user.s -o user.o
    ld65 -t none -S 4096 -D __STACKSTART__=65535 user.o -o game.bin
}

amiga() {
    printf ' dc.w %s\n dc.b 0\n include game.inc\n' "$1" >user.s
    m68k-linux-gnu-as --mri --fatal-warnings -m68000 user.s -o user.o
    m68k-linux-gnu-objcopy -O binary user.o game.bin
}

check() {
    build --target "$target" -o game.inc -o game.spr "$@"
    "$target" game_bank_end-game_bank,game_marks-game_bank,GAME_PAIR,GAME_BOX_BODY,GAME_POINT_HAND,GAME_PHASES
    "$reader" "$target" game.bin game.spr >marks.txt
    diff "$here/marks.txt" marks.txt
}

sprc runtime routines --target "$target"
for source in "$here/../../lib/blit/$target"/spr*; do
    sed '$d' "routines/${source##*/}" | tr -d '\r' | cmp "$source" - # all but its stamp
done
[ ! -e routines/sprblit.h ] || fail "$target has no use for the C blitter"

# These labels differ only after 64 characters.
build --target "$target" --prefix abcdefghijklmnopqrstuvwx -o game.inc
"$target" 0

check
check --phases 4
if [ "$target" = spectrum ]; then
    check --format code
    check --format code --no-clip
fi

# A composite snaps to the coarsest of its parts.
sed 's/"hl": {/& "phases": 2,/' "$here/spec.json" >spec.json
check --phases 4

# A sprite that stores its twin's payloads adds none of them, and no phase lists.
[ "$(grep -c '^game_a_[0-9].*:' game.inc)" = 0 ] || fail "equal payloads are stored twice"
awk '/:$/ { if (list && seen[text]++) exit 1; list = /_phases/; text = ""; next } { text = text $0 }' \
    game.inc || fail "equal phase lists are stored twice"

[ "$target" != amiga ] || exit 0
rm game.inc

# refused MESSAGE ARGUMENT...
refused() {
    message=$1
    shift
    ! sprc build -q --nearest --target "$target" -o game.inc "$@" 2>errors.txt || fail "accepted: $*"
    grep -q "$message" errors.txt || fail "$(cat errors.txt)"
    [ ! -e game.inc ] || fail "the failed build left an include"
}

refused 'addresses only 64 KB' "$here/../cli/art/large.png" --cell 100x100 --mirror xy

crowd >crowd.json
refused 'frame 0 of "crowd" has 256 pieces' crowd.json
