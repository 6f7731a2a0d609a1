#!/bin/sh
# Headers and C data compile with no warning under cc65 and SDCC: headers.sh SPRC
# shellcheck source=tests/includes/setup.sh
. "$(dirname "$0")/setup.sh"

compile_6502() {
    cc65 -O -W error "$1" -o out.s && ca65 out.s -o out.o
}

compile_z80() {
    sdcc -mz80 --Werror -c "$1" -o out.rel
}

cat >user.c <<'END'
#define GAME_DATA
#include "game.h"
const int box[] = {GAME_HL_0_BOX};
const unsigned char *const twin = game_a_0_p1;
END

check() {
    build --target "$1" -o game.h
    "$2" user.c
    ! grep -q game_dac game.h || fail "$1 has no DAC"
    build --target "$1" -o game.h -o game.c
    "$2" user.c
    "$2" game.c
}

check bbc compile_6502
check spectrum compile_z80

build --target bbc --prefix abcdefghijklmnopqrstuvwx -o game.h
echo '#include "game.h"' >user.c
! compile_6502 user.c 2>errors.txt || fail "cc65 took names that it can't tell apart"
grep -q 'differ only after 64' errors.txt || fail "$(cat errors.txt)"

build --target vga -o game.h
grep -q game_dac game.h || fail "vga has no table for its DAC"
