#!/bin/sh
# compilers.sh FOLDER gcc: what must not compile stops with a way out, and that way works.
# gcc plays the compilers that Debian lacks, by taking their predefined macros.
. "$(dirname "$0")/../rig/dos.sh"

quietly "$SPRC" runtime blit

host="$2 -std=c89 -pedantic -Wall -fsyntax-only -Iblit"
bare="$host -m32 -ffreestanding -I$dos/guest/gcc16"
bcc="bcc -Md -ansi -Iblit -c -o out.o"
gcc16="$bare -DSPR_GCC16"
djgpp="$bare -D__DJGPP__=2 -D__MSDOS__"
watcom32="$bare -D__WATCOMC__ -D__DOS__ -D__386__"
watcom16="$bare -D__WATCOMC__ -D__DOS__ -D__I86__ -D__far= -D__cdecl="
turbo="$bare -D__TURBOC__ -D__MSDOS__ -Dfar= -Dcdecl="
ia16="$bare -D__ia16__ -D__I86__ -D__MSDOS__"
tiny="$ia16 -D__FAR -D__far=no_far_statics_in_this_model"
small="$ia16 -D__IA16_FEATURE_FAR_STATIC_STORAGE"

# refused WORDS COMMAND...
refused() {
    words=$1
    shift
    ! "$@" >said.txt 2>&1 || fail "$* should have failed"
    grep -q -e "$words" said.txt || fail "$* did not say $words: $(cat said.txt)"
}

build() {
    quietly "$SPRC" build -q "$@"
}

printf '#include "art.h"\nint frames = ART_FRAME_COUNT;\n' >own.c
printf '#include "art.h"\n#include "sprblit.h"\nSprBank bank = ART_BANK;\n' >user.c
hero="$samples/art/hero.png --cell 24x32 --count 1"

# Compilers that the blitter doesn't know. The data needs nothing of it.
build $hero -o art.h -o art.c
for macro in MSDOS _MSDOS __MSDOS__ __DOS__ _DOS M_I86 _M_I86 DOS386 __PACIFIC__ __POWERC; do
    refused -DSPR_IN_MEMORY $host -D$macro user.c
    quietly $host -D$macro -DSPR_IN_MEMORY user.c
    quietly $host -D$macro art.c own.c
done
refused -DSPR_IN_MEMORY $host -U__INT_MAX__ -D__INT_MAX__=32767 user.c
refused -DSPR_IN_MEMORY $small -D__FAR -D__far= -D__IA16_FEATURE_PROTECTED_MODE user.c
quietly $host -DMSDOS -DSPR_IN_MEMORY blit/*.c

# gcc-ia16 has far statics in all models but the tiny one, and no __far at all under -std=c89.
quietly $tiny user.c art.c blit/*.c
quietly $ia16 user.c art.c
refused -std=gnu89 $small user.c
$small -D__FAR -E art.c | grep -q '__far art_palette' || fail "the small model's data is not far"

# check_cpu 16|32 runs|refused
check_cpu() {
    case $1 in
    16) right=8086 && set -- "$2" "$bcc" "$gcc16" "$watcom16" "$turbo" "$tiny" ;;
    32) right=386 && set -- "$2" "$djgpp" "$watcom32" ;;
    esac
    verdict=$1
    shift
    for compiler; do
        for source in $sources; do
            if [ "$verdict" = runs ]; then
                quietly $compiler "$source"
            else
                refused "--cpu $right .* or -DSPR_ALLOW_FALLBACK" $compiler "$source"
                quietly $compiler -DSPR_ALLOW_FALLBACK "$source"
            fi
        done
    done
    quietly $host $sources
}

sources="own.c art.c"
for target in vga modex; do
    build $hero --target $target --format code --cpu 8086 -o art.h -o art.c
    check_cpu 16 runs
    check_cpu 32 refused
    build $hero --target $target --format code --cpu 386 -o art.h -o art.c --split
    check_cpu 16 refused
    check_cpu 32 runs
done
build $hero --cpu 386 -o art.h -o art.c
check_cpu 16 runs

# A blob's header of ids, and a bank with code for both.
sources=own.c
printf '{"image":"%s","cell":[24,32],"count":10,"format":"code",
         "sprites":{"old":{"cpu":"8086"},"new":{"cpu":"386"}}}' "$samples/art/hero.png" >art.json
build art.json -o art.h -o art.spr
check_cpu 16 refused
check_cpu 32 refused

# Layouts that the CGA's and the EGA's routines don't read are still there for a game's own.
while read -r target name option; do
    build "$samples/dos-cga-ega/$target/hero.png" --cell 24x32 --target "$target" $option -o art.h
    quietly $bcc own.c
    quietly $host user.c
    quietly $bcc -DSPR_ALLOW_LAYOUT user.c
    for compiler in "$bcc" "$watcom16"; do
        if [ "$name" = - ]; then
            quietly $compiler user.c
        else
            refused "rebuild_without_$name" $compiler user.c
        fi
    done
done <<END
cga mask_polarity --mask-polarity solid
cga mask_place --mask-place before
cga - --mask-place mixed --mask-polarity keep
ega mask_place --mask-place after
ega mask_planes --mask-planes each
ega interleave --interleave
ega mask_polarity_mask_place_mask_planes_interleave --mask-polarity solid --mask-place mixed --mask-planes each --interleave
ega - --mask-place before
END
