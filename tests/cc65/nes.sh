#!/bin/sh
# The C sample and the calls that it leaves out, in cc65's stock configuration; then the other set-ups.
. "$(dirname "$0")/../rig/nes.sh"
. "$here/setup.sh"

measure_colours
build_art
shot_bytes=$(((256 * 240 + 2) * 4))
slime="part 0 0 16 32 16 16 8 8 0 0 0"

# An entry can't cross the left or top edge.
watch_sample spr_oam_publish -v ms=17 -v width=256 -v floor=192 -v sword=16 -v left=8 -v top=16
sed -i '1i screen 248 224 8 16 1 1' plan
judge "$samples/nes-c/cast.png"

# The last line of MAME's picture is some frames old.
compile "$here/guest/nes.c"
run nes.s
head -c $((2 * shot_bytes)) shots >hall.shots
printf '%s\n' "screen 232 239 0 0 1 1" "part 0 0 0 0 256 240 0 0 0 0 0" "draw 0 0 0 0 0" shoot \
    restore "draw 0 0 -21 0 0" shoot >plan
judge "$sample/hall.png" hall.shots
tail -c $((2 * shot_bytes)) shots >slime.shots
printf '%s\n' "screen 256 239 0 0 1 1" "$slime" backdrop "draw 0 0 100 50 0" shoot >plan
judge "$samples/nes-c/cast.png" slime.shots

compile "$here/guest/nes_plain.c"
quietly cl65 -t nes -o program.nes --asm-define SPR_CC65 nes_plain.s art.c chr.o blit/*.s
run_mame nes 1789772.7 -cart program.nes
judge "$samples/nes-c/cast.png"

# A frame of tiles, on a cartridge whose header gives it CHR RAM in place of ROM.
"$SPRC" build -q "$sample/hall.png" --target nes --format tiles --cell 64x48 --count 2 \
    --transparent '#000000' -o wall.h -o wall.c
compile "$here/guest/nes_frame.c"
quietly cl65 -t nes -D WALL_WITH_BG -o rom.nes nes_frame.s wall.c chr.o spr.lib
{ head -c 5 rom.nes && printf '\0' && tail -c +7 rom.nes | head -c $((10 + 32768)); } >program.nes
run_mame nes 1789772.7 -cart program.nes
printf '%s\n' "screen 64 48 32 16 1 1" "part 0 0 64 0 64 48 0 0 0 0 0" "draw 0 0 0 0 0" shoot >plan
judge "$sample/hall.png"

# link_own OPTION...: a program with its own start and configuration, whose sources get those options.
link_own() {
    compile "$here/guest/nes_own.c" "$@"
    objects=
    for source in "$here/guest/nes_start.s" blit/*.s; do
        assemble_6502 "$source" -t nes "$@"
        objects="$objects $(basename "$source" .s).o"
    done
    cl65 -t nes -C own.cfg -o program.nes nes_own.s art.c $objects
}

sed '/^ *ZP:/s/;/, define = yes;/; /^ *OAM:/s/;/, optional = yes;/' "$sample/nrom.cfg" >own.cfg
printf '%s\n' "screen 256 239 0 0 1 1" "$slime" backdrop "draw 0 0 100 50 0" "draw 0 0 250 90 2" \
    "draw 0 0 30 200 1" shoot restore "draw 0 0 30 200 1" shoot >plan
for options in "-D SPR_CC65 -D SPR_OWN_SETUP" "-D SPR_NESLIB"; do
    quietly link_own $options
    run_mame nes 1789772.7 -cart program.nes
    judge "$samples/nes-c/cast.png"
done

# The stock places would lie among this configuration's own variables.
! cl65 -t nes -C own.cfg -o program.nes nes_own.s art.c nes_start.o spr.lib 2>said.txt ||
    fail "the stock set-up was linked into another configuration"
grep -q SPR_OWN_SETUP said.txt || fail "$(cat said.txt)"

# The manual's program compiles against neslib's declarations.
cat >neslib.h <<END
void pal_spr(const unsigned char *data), oam_size(unsigned char size), oam_hide_rest(unsigned char sprid);
void ppu_on_all(void), ppu_wait_nmi(void);
unsigned char oam_meta_spr(unsigned char x, unsigned char y, unsigned char sprid, const unsigned char *data);
END
sed -n '/^#include "neslib.h"/,/^}/p' "$tests/../man/sprnes.3" >manual.c
quietly cc65 -O manual.c
grep -q 'jsr.*_oam_meta_spr' manual.s || fail "sprnes(3) has lost its example for neslib"
