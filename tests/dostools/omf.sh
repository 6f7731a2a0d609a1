#!/bin/sh
# omf.sh FOLDER: an .obj, linked by $LINKER, holds just what the C output does. So does
# the module that NASM makes of the same arrays, which shows that the linker reads OMF as others do.
. "$(dirname "$0")/../rig/common.sh"
work_in "$1"
"$NOISE" noise.png large 200
hero="$samples/art/hero.png --cell 24x32"

compare() {
    "$LINKER" "$1" image.bin >map.h || fail "$1 does not link"
    quietly "$CC" -I. "$here/guest/compare.c" art.c -o compare
    ./compare <image.bin
}

# same_as_c BITS ARGUMENT...
same_as_c() {
    bits=$1
    shift
    quietly "$SPRC" build -q "$@" -o art.c
    quietly "$SPRC" build -q "$@" -o art.h -o art.obj
    ! grep -q '= {' art.h || fail "$*: the header holds data"
    sed -n 's/^extern const unsigned char ART_FAR \([a-z0-9_]*\)\[.*/ARRAY(\1)/p' art.h >arrays.h
    tr -d '\r' <art.c | awk -v bits="$bits" -f "$here/as_nasm.awk" >nasm.asm
    quietly nasm -f obj nasm.asm -o nasm.obj
    compare nasm.obj || fail "$*: the linker misreads NASM's module"
    mv image.bin nasm.bin
    compare art.obj || fail "$*: the .obj differs from the C"
    cmp image.bin nasm.bin || fail "$*: the .obj links otherwise than NASM's"
    file art.obj | grep -q '8086 relocatable' || fail "$*: $(file art.obj)"
    grep -q "BITS $bits" map.h || fail "$*: not of $bits bits"

    # It has the header's names and no others: in 32 bits, with and without an underscore.
    sed -n 's/^extern const .* \([a-z0-9_]*\)\[.*/\1/p; s/^#pragma extref "_\(.*\)"\r/\1/p' art.h |
        awk -v bits="$bits" '{ print "_" $0; if (bits == 32) print }' | sort >declared
    sed -n 's/^#define AT_\([^ ]*\) .*/\1/p' map.h | sort | cmp - declared || fail "$*: other names"
    [ "$(sed -n 's/^#define AT__*art_palette //p' map.h | sort -u | wc -l)" -eq 1 ] ||
        fail "a name's two spellings differ"
}

same_as_c 16 $hero
same_as_c 16 $hero --count 2 --format code --cpu 386-real --target modex
same_as_c 32 $hero --cpu 386
same_as_c 32 $hero --count 2 --format code --cpu 386
same_as_c 16 "$samples/dos-cga-ega/ega/hero.png" --cell 24x32 --target ega
same_as_c 16 "$tests/cli/names.json" --prefix art
same_as_c 16 "$samples/dos-game/art/meadow.tmx" --prefix art
# Several segments of large blocks, and a table of pointers that spans many records.
for cell in 200x180 20x20; do
    same_as_c 16 noise.png --cell $cell --mirror x
    [ "$(wc -c <image.bin)" -gt 380000 ] || fail "the bank is not of 300 KB"
done
same_as_c 32 noise.png --cell 20x20 --mirror x --cpu 386

# The comparison must be able to say no.
quietly "$SPRC" build -q noise.png --cell 20x20 --mirror x --cpu 386 --origin 1,1 -o art.obj
! compare art.obj >/dev/null || fail "another bank passed for this one"

# refused WORDS COMMAND...
refused() {
    words=$1
    shift
    ! "$@" >said.txt 2>&1 || fail "$* should have failed"
    grep -q -e "$words" said.txt || fail "$* did not say $words: $(cat said.txt)"
}

for target in spectrum bbc amiga nes c64; do
    refused "is for DOS linkers, and the target is $target" \
        "$SPRC" build "$samples/art/cursor.png" --nearest --target $target -o no.obj
done
refused 'only 640 KB' "$SPRC" build noise.png --cell 200x180 --mirror xy --format mask -o no.obj
refused 'reaches 8190 blocks' "$SPRC" build noise.png --cell 4x4 --format indexed -o no.obj
[ ! -e no.obj ] || fail "a failed build left an .obj"

# The header stops programs whose pointers differ from the .obj's. The host's compiler plays DOS's.
printf '#include "art.h"\nint frames = ART_FRAME_COUNT;\n' >user.c
watcom="$CC -fsyntax-only user.c -D__WATCOMC__ -D__DOS__ -D__far="
turbo="$CC -fsyntax-only user.c -D__TURBOC__ -D__MSDOS__ -Dfar="
quietly "$SPRC" build -q $hero -o art.h -o art.obj
quietly $watcom -D__I86__ -D__LARGE__
quietly $turbo
refused 'rebuild with --cpu 386' $watcom -D__386__
quietly $watcom -D__386__ -DART_UNCHECKED
quietly "$SPRC" build -q $hero -o art.h -o art.obj --cpu 386
quietly $watcom -D__386__
refused 'rebuild with --cpu 8086' $watcom -D__I86__
refused 'rebuild with --cpu 8086' $turbo
refused 'compile with -mf' $watcom -D__386__ -D__LARGE__
# With a .c beside them, any program can have the arrays.
quietly "$SPRC" build -q $hero -o art.h -o art.obj -o art.c --cpu 386
quietly $turbo
