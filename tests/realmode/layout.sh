#!/bin/sh
# layout.sh FOLDER: C and assembler can't disagree about an offset or a constant in silence.
. "$(dirname "$0")/../rig/dos.sh"

# change FILE SED-SCRIPT: makes src/ the blitter's sources with that change.
change() {
    rm -rf src
    cp -R "$tests/../lib/blit" src
    sed "$2" "$tests/../lib/blit/$1" >"src/$1"
    ! cmp -s "$tests/../lib/blit/$1" "src/$1" || fail "$2 changes nothing in $1"
}

assemble() { cmake -DWORK="$PWD/x86" -P src/assemble.cmake; }

compile() {
    rm -rf flat
    mkdir flat
    cp src/*/*.[ch] flat
    (cd flat && $1 "$2") >said.txt 2>&1
}

bcc="bcc -Md -ansi -c"
gcc16="gcc -m16 -DSPR_GCC16 -ffreestanding -fsyntax-only"
watcom=
[ -z "${WATCOM-}" ] || { use_watcom wcc dos && watcom="wcc -q -ml -zp8"; }

# stale FILE COMPILER...: it stops until the routines are assembled again.
stale() {
    file=$1
    shift
    for compiler in "$@" ${watcom:+"$watcom"}; do
        ! compile "$compiler" "$file" || fail "$compiler took $file with stale bytes"
        grep -q '86\.h' said.txt || fail "$(cat said.txt)"
    done
}

follows() {
    quietly assemble
    for compiler in "$bcc" ${watcom:+"$watcom"}; do
        compile "$compiler" "$1" || fail "$(cat said.txt)"
    done
}

echo "A field that the assembler names moves"
change core/sprreal.h 's/SprWord clear, shapes;/SprWord added, clear, shapes;/'
stale spr16.c "$bcc" "$gcc16"
follows spr16.c
! cmp -s src/core/core86.h "$tests/../lib/blit/core/core86.h" || fail "the bytes stayed the same"

echo "A result gets another number"
change core/sprblit.h 's/^    SPR_NO_CLIP,/    SPR_ADDED, SPR_NO_CLIP,/'
stale spr16.c "$bcc" "$gcc16"
follows spr16.c

echo "Fields that the assembler reads in turn change places"
change core/sprreal.h 's/SprWord right, bottom;/SprWord bottom, right;/'
stale spr16.c "$bcc" "$gcc16"
! assemble >said.txt 2>&1 || fail "it assembled"
grep -q 'the routine needs' said.txt || fail "$(cat said.txt)"
