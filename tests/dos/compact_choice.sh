#!/bin/sh
# compact_choice.sh FOLDER: what a compact blitter holds, and how a game fails that uses more.
. "$(dirname "$0")/../rig/dos.sh"

host="gcc -std=c89 -pedantic -Wall -I. -Iblit -o game"
bcc="bcc -Md -ansi -I. -Iblit -o GAME.COM"

runtime() { quietly "$SPRC" runtime blit "$@"; }
art() { quietly "$SPRC" build -q "$samples/art/hero.png" --cell 24x32 --count 1 "$@"; }
files_are() { [ "$(cd blit && echo *)" = "$*" ] || fail "expected $*, not $(ls blit)"; }

# refused WORDS COMMAND...
refused() {
    words=$1
    shift
    ! "$@" >said.txt 2>&1 || fail "$* should have failed"
    grep -q -e "$words" said.txt || fail "$* did not say $words: $(cat said.txt)"
}

# holds NAME... and lacks NAME...: by the symbols of the blitter in a 16-bit program.
symbols() {
    gcc -m16 -DSPR_GCC16 -fno-pie -ffreestanding -I"$dos/guest/gcc16" -r -nostdlib blit/*.c -o blit.o
    nm --defined-only blit.o >symbols.txt
}
holds() { for name; do grep -q " $name\$" symbols.txt || fail "$name is missing"; done; }
lacks() { for name; do ! grep -q " $name\$" symbols.txt || fail "$name is there"; done; }

echo "The hello gets its own format and screen, and no layer"
cp "$samples/dos-hello/hello.c" .
echo '/* spr_erase */ // spr_fill' >comments.c
art -o hero.h
runtime hello.c hero.h comments.c
files_are sprblit.c sprblit.h
symbols
holds spr_vga_spans spr_real_draw spr_vga_open
lacks spr_vga_mask spr_vga_code16 spr_modex_open spr_cga_open spr_erase spr_fill spr_load spr_play
lacks spr_draw_list # which shares a source with spr_draw, but only in portable C

echo "Art in a format that was left out stops the compiler, until the blitter is written again"
art -o hero.h --format mask
for compiler in "$host" "$bcc"; do
    refused left_out_spr_vga_mask $compiler hello.c blit/*.c
done
runtime hello.c hero.h
quietly $host hello.c blit/*.c

echo "So does a call, even where C would take it with no prototype"
printf '#include "sprblit.h"\nvoid clear(SprSurface *s) { spr_fill(s, 0); }\n' >more.c
for compiler in "$host" "$bcc"; do
    refused left_out_spr_fill $compiler hello.c more.c blit/*.c
done
runtime hello.c hero.h fill
quietly $host hello.c more.c blit/*.c

echo "A game's file may be named as one of the whole blitter's is"
mv more.c sprfill.c
runtime hello.c hero.h sprfill.c
quietly $host hello.c sprfill.c blit/*.c

echo "A file in a format that was left out does not open"
cat >loader.c <<'END'
#include "sprblit.h"
#include <stdio.h>
static SprBank bank = {0, {&spr_vga_spans}, SPR_UNOPENED};
int main(void) { return puts(spr_message(spr_load_file(&bank, "art.spr"))) < 0; }
END
loads() { quietly $host loader.c blit/*.c && ./game | grep -q "$1" || fail "it said: $(./game)"; }
runtime loader.c
art -o art.spr --format mask
loads format
art -o art.spr --compress
loads 'no error'

echo "A switch leaves out its sources too"
runtime loader.c no-lz4 trust-files
loads compressed
symbols
lacks spr_expand spr_views_valid
runtime scene indexed only-by-tiles
symbols
holds spr_scene_open
lacks spr_save spr_erase_list

echo "A source for two screens gets both, or the one that is given"
runtime "$samples/dos-cga-ega/parade.c" mask
symbols
holds spr_cga_open spr_cga_mask spr_ega_open spr_ega_mask
runtime "$samples/dos-cga-ega/parade.c" mask --target ega
symbols
holds spr_ega_open spr_ega_mask
lacks spr_cga_open spr_cga_mask

echo "A folder goes from either kind to the other, and an earlier blitter keeps nothing alive"
runtime
[ ! -e blit/sprblit.c ] || fail "the compact blitter stayed"
echo 'int mine;' >blit/mine.c
runtime hello.c hero.h blit/*.[ch]
files_are mine.c sprblit.c sprblit.h
echo '/* changed */' >>blit/sprblit.c
refused 'sprblit.c: error' "$SPRC" runtime blit hello.c hero.h
refused 'sprblit.c: error.* would clash' "$SPRC" runtime blit
rm -r blit
runtime
echo '/* changed */' >>blit/sprdraw.c
refused 'sprdraw.c: error.* would clash' "$SPRC" runtime blit hello.c hero.h

echo "A request that can't be met writes nothing"
refused 'no format' "$SPRC" runtime new hello.c
refused 'no format' "$SPRC" runtime new hello.c hero.h --target modex
refused 'did you mean.*erase' "$SPRC" runtime new spans erace
refused 'no "spans" for cga' "$SPRC" runtime new spans --target cga
refused 'art.spr: error.* not a C source' "$SPRC" runtime new hello.c art.spr
refused 'gone.c: error' "$SPRC" runtime new gone.c hero.h
refused "only the PC's" "$SPRC" runtime new hello.c --target nes
[ ! -e new ] || fail "a refused request made its folder"
