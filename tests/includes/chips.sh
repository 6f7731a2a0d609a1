#!/bin/sh
# A sprite chip's tables assemble, and show what the blob does: chips.sh SPRC READER TARGET
# shellcheck source=tests/includes/setup.sh
. "$(dirname "$0")/setup.sh"
reader=$2 target=$3
cp "$here/chips.json" spec.json

# Links game.bin: the words that the reader starts from, and then the rest of the arguments' lines.
link_6502() {
    printf '%s\n' "$@" >user.s
    ca65 user.s -o user.o
    ld65 -t none -S 4096 -D __STACKSTART__=65535 user.o -o game.bin
}

nes() {
    link_6502 '.word game_views, GAME_FLIP_SHIFT, patterns, game_palettes' \
        ".word GAME_ENTRY_HEIGHT, GAME_FIRST_TILE, $1" '.include "game.inc"' \
        '.assert .not .defined(game_chr), error' 'patterns: .incbin "game.chr"' \
        '.assert * - patterns = GAME_CHR_BYTES, error' "${2:-}"
}

c64() {
    link_6502 ".word game_views, GAME_FLIP_SHIFT, game_blocks, shared, 0, 0, $1" \
        '.include "game.inc"' 'shared: .byte GAME_MULTICOLOUR_1, GAME_MULTICOLOUR_2' "${2:-}"
}

amiga() {
    cat >user.s <<'END'
start:
 dc.w game_views-start+4096,GAME_FLIP_SHIFT,game_bank-start+4096,game_colours-start+4096,0,0,0
 include game.inc
END
    m68k-linux-gnu-as --mri --fatal-warnings -m68000 user.s -o user.o
    m68k-linux-gnu-objcopy -O binary user.o game.bin
}

check() {
    [ "$target" != nes ] || set -- "$@" -o game.chr
    build --target "$target" --format hardware -o game.inc -o game.spr "$@"
    "$target" 0
    "$reader" game.bin game.spr
}

# The header's tables, as cc65 compiles them, in the same order as the include's.
check_header() {
    build --target nes -o game.h -o game.chr "$@"
    build --target nes -o game.spr "$@"
    cat >first.c <<'END'
#include "game.h"
#define NUMBER(n) (const void *)(n)
const void *const start[] = {game_views, NUMBER(GAME_FLIP_SHIFT), game_chr, game_palettes,
                             NUMBER(GAME_ENTRY_HEIGHT), NUMBER(GAME_FIRST_TILE), 0};
const unsigned char *const metasprite = game_pair_0_x;
END
    printf '#define GAME_DATA\n#define GAME_WITH_CHR\n#include "game.h"\n' >user.c
    for name in first user; do
        cc65 -O -W error "$name.c" -o "$name.s"
        ca65 "$name.s" -o "$name.o"
    done
    ld65 -t none -S 4096 -D __STACKSTART__=65535 first.o user.o -o game.bin
    "$reader" game.bin game.spr
}

# check_tiles WORDS LINE OPTION...
check_tiles() {
    words=$1 line=$2
    shift 2
    sed 's/"image": "slime.png",/& "format": "tiles",/; /"pair"/d' "$here/chips.json" >spec.json
    build --target "$target" -o game.inc -o game.spr -o game.chr -o game.bg "$@"
    "$target" "$words" "$line"
    "$reader" game.bin game.spr
}

printf '%s\n' 000000 00a800 fcfcfc >three.hex
printf '%s\n' 588d43 >one.hex

check
check --palette three.hex
case $target in
nes)
    check --entry-height 16 --first-tile 250
    check --first-tile 7
    check_header --entry-height 16
    check_tiles 'game_maps, tiles, game_bg_palettes' 'tiles: .incbin "game.bg"' --palette three.hex
    ;;
c64)
    check_tiles 'game_maps, game_bg_tiles, registers' \
        'registers: .byte GAME_BG_COLOUR_1, GAME_BG_COLOUR_2, GAME_BG_MULTICOLOUR' --palette one.hex
    ;;
esac
