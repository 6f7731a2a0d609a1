#!/bin/sh
# headers.sh FOLDER: where a bank's C and its include put the data, and what spramiga.h refuses.
. "$(dirname "$0")/../rig/amiga.sh"
cp "$samples/art/slime.png" .

bank() {
    "$SPRC" build -q slime.png --cell 16x16 --target amiga "$@"
}

# compile FILE... [-OPTION...]: compiles a source that includes those files into user.o.
compile() {
    options=
    for word; do
        case $word in
        -*) options="$options $word" ;;
        *) echo "#include \"$word\"" ;;
        esac
    done >user.c
    # shellcheck disable=SC2086 # a list of words
    m68k-linux-gnu-gcc -m68000 -std=c89 -pedantic -Wall -Werror -Iblit $options -c user.c 2>said.txt
}

# lies SYMBOL SECTION: user.o has it there, at an even address.
lies() {
    m68k-linux-gnu-objdump -t user.o >symbols.txt
    grep -Eq "^[0-9a-f]*[02468ace] .* $2[[:space:]].* $1\$" symbols.txt &&
        m68k-linux-gnu-objdump -h user.o | grep -F " $2 " | grep -qv '2\*\*0' ||
        fail "$1 is not at an even address of $2: $(grep "$1" symbols.txt)"
}

# stops MESSAGE ARGUMENT...
stops() {
    message=$1
    shift
    ! compile "$@" || fail "this compiled: $*"
    grep -q "$message" said.txt || fail "$(cat said.txt)"
}

bank -o art.h
for named in $(grep -Eho 'spr[a-z0-9]*\.[chs]\>' art.h blit/*); do
    [ -e "blit/$named" ] || fail "the runtime has no $named"
done

# In C only the pixels take chip memory, and the game can choose another place for them.
compile spramiga.h art.h -DART_DATA
lies art_slime_0 .sprc.MEMF_CHIP
lies art_bank .rodata
compile art.h -DART_DATA -DSPR_CHIP_DATA= -fdata-sections
lies art_slime_0 .rodata.art_slime_0
bank -o art.h -o art.c --split
compile art_1.c
lies art_slime_0 .sprc.MEMF_CHIP

# An include stays in its place unless it is asked, and then what follows it does.
for way in motorola:--mri gas:-m68000; do
    bank -o art.s --assembler "${way%:*}"
    case $way in
    gas:*) printf '.data\n.include "art.s"\nafter:\n' ;;
    *) printf ' data\n include art.s\nafter:\n' ;;
    esac >user.s
    quietly m68k-linux-gnu-as "${way#*:}" user.s -o user.o
    lies art_bank .data
    quietly m68k-linux-gnu-as "${way#*:}" --defsym SPR_CHIP_DATA=1 user.s -o user.o
    lies art_bank .sprc.MEMF_CHIP
    lies art_bank_end .sprc.MEMF_CHIP
    lies after .data
done

# A sprite may have the name of a constant that only the routines need.
cp slime.png planes.png
"$SPRC" build -q planes.png --target amiga -o art.h
grep -q '^#define ART_PLANES 0' art.h || fail "the sprite has lost its name"

for option in --mask-polarity=keep --mask-place=before --mask-planes=once --no-interleave; do
    bank -o odd.h "$option"
    key=${option#--}
    key=${key#no-}
    stops "build it with --${key%=*}" spramiga.h odd.h
    stops "Build every bank with the default" odd.h art.h spramiga.h
    compile odd.h
    compile spramiga.h odd.h -DODD_UNCHECKED
    compile odd.h spramiga.h -DODD_UNCHECKED
done
"$SPRC" build -q slime.png --cell 16x16 --target bbc --nearest -o odd.h
stops "target amiga" spramiga.h odd.h
stops "target amiga" odd.h spramiga.h
stops pointers_aligned_to_2_bytes spramiga.h -malign-int
