#!/bin/sh
# A machine's C has the tables of its include: tables.sh SPRC CC TARGET
# shellcheck source=tests/includes/setup.sh
. "$(dirname "$0")/setup.sh"
cc=$2 target=$3
cp "$here/tables.json" spec.json
options='-DGAME_DATA -DGAME_WITH_CHR -DGAME_WITH_BG'

# On the host, they say what the spec does, wherever the data is.
for outputs in "" "-o game.c" "-o game.c --split"; do
    rm -f game*
    # shellcheck disable=SC2086 # a list of words
    build --target "$target" -o game.h $outputs
    # shellcheck disable=SC2046
    "$cc" -std=c89 -pedantic-errors -Wall -Wextra -Werror -DGAME_DATA -I. "$here/guest/tables.c" \
        $(find . -name 'game*.c') -o tables
    ./tables | diff "$here/tables.txt" -
done

# Some games include the .c file.
build --target "$target" -o game.h -o game.c
printf '#include "game.%s"\n' h c >both.c
"$cc" -std=c89 -pedantic-errors -Wall -Werror -c both.c

# Each links game.h's data from address 4096 into linked.bin, and prints that of game_bank in hex.
link_6502() {
    # shellcheck disable=SC2086
    cc65 -O -W error $options data.c -o data.s
    ca65 -g data.s -o data.o
    ld65 -t none -S 4096 -D __STACKSTART__=65535 -Ln labels.txt data.o -o linked.bin
    awk '$3 == "._game_bank" { print $2; exit }' labels.txt
}

link_z80() {
    # shellcheck disable=SC2086
    sdcc -mz80 --Werror --no-std-crt0 --code-loc 4096 $options data.c -o data.ihx
    makebin -s 65536 data.ihx | tail -c +4097 >linked.bin
    awk '$2 == "_game_bank" { print $3 }' data.noi | cut -c3-
}

# alike LINKER DIALECT OPTION...: the machine's own compiler lays out the very bytes of the include.
alike() {
    linker=$1 dialect=$2
    shift 2
    build --target "$target" -o game.h "$@"
    echo '#include "game.h"' >data.c
    "$linker" >address.txt
    start=$((0x$(cat address.txt)))
    build --target "$target" -o game.inc "$@"
    assemble "$dialect" "$start"
    # The linker has nothing else to store, though makebin fills the rest of memory.
    [ $start = 4096 ] || fail "$((start - 4096)) bytes come before game_bank"
    size=$(wc -c <game.bin)
    head -c "$size" linked.bin | cmp game.bin -
    [ "$(tail -c +$((size + 1)) linked.bin | tr -d '\377' | wc -c)" = 0 ] || fail "more comes after"
}

case $target in
spectrum)
    alike link_z80 pasmo
    alike link_z80 pasmo --format code --no-clip --phases 2
    printf '%s\n' 000000 ff0000 >red.hex
    alike link_z80 pasmo --mode colour --palette red.hex --phases 1
    ;;
bbc)
    alike link_6502 ca65
    # A frame with too many pieces for the include still builds as C, which then lacks the views.
    crowd >spec.json
    build --target bbc -o game.h
    ! grep -q game_views game.h || fail "the views can't hold that frame"
    "$cc" -std=c89 -pedantic-errors -Wall -Werror -DGAME_DATA -c data.c
    ;;
nes | c64)
    alike link_6502 ca65
    printf '%s\n' 588d43 >few.hex
    [ "$target" = c64 ] || printf '%s\n' 000000 00a800 fcfcfc >few.hex
    sed 's/"cursor.png"/&, "format": "tiles"/' "$here/tables.json" >spec.json
    alike link_6502 ca65 --palette few.hex
    grep -q game_maps game.h || fail "the header has no maps"
    ;;
esac

# Maps are plain arrays, in C and in the include.
cp "$here/maps.json" spec.json
cp "$here/yard.tmx" .
echo 588d43 >one.hex
build --target "$target" --palette one.hex -o game.h
words=$([ "$target" != amiga ] || echo -DWORDS)
# shellcheck disable=SC2086
"$cc" -std=c89 -pedantic-errors -Wall -Wextra -Werror -fno-strict-aliasing -DGAME_DATA $words -I. \
    "$here/guest/maps.c" -o maps
./maps | diff "$here/maps.txt" -
case $target in
spectrum) alike link_z80 pasmo --palette one.hex ;;
amiga)
    # No word may lie at an odd address, though some arrays have an odd count of bytes.
    build --target amiga -o game.inc
    assemble motorola 0
    grep -q game_yard_solid_by_tile game.inc || fail "the include has no maps"
    ! m68k-linux-gnu-nm user.o | grep -E '^[0-9a-f]*[13579bdf] [tT] ' || fail "those are odd"
    ;;
*) alike link_6502 ca65 --palette one.hex ;;
esac
