#!/bin/sh
# programs.sh FOLDER COMPILER TARGET: which code a real program runs, and what it draws.
# The compiler is one that tests/dos knows, or "linux" for gcc -m32.
. "$(dirname "$0")/../rig/dos.sh"

compiler=$2 target=$3

# Two frames, and then all ten where there is room.
case $compiler in
linux | watcom-32) count= ;;
*) count="--count 2" ;;
esac
case $target in
vga) pitch=40 planar= ;;
*) pitch=80 planar=-DPLANAR ;;
esac

bank() {
    name=$1
    shift
    quietly "$SPRC" build -q "$samples/art/hero.png" --cell 24x32 $count \
        --target "$target" "$@" -o "$name.h"
}
code="--format code --pitch $pitch"
bank spans
bank one $code --cpu 386 --phases 1 --no-clip
bank four $code --cpu 386 --phases 4 --no-clip
bank backed $code --cpu 386
bank old $code --cpu 8086 --no-clip
bank oldback $code --cpu 8086

# The verdicts on 386 code and on 8086 code that has no fallback.
verdicts() {
    printf '%s\n' "$1" "$1" "the same" "$2" "the same"
}

# native SEPARATE-CODE FLAG...: with noseparate-code, constant data is executable.
native() {
    layout=$1
    shift
    quietly gcc -m32 -march=i386 -O2 -std=c89 -pedantic -Wall -Wextra -Wconversion -ffreestanding \
        -fno-pie -fno-stack-protector -fcf-protection=none -static -nostdlib -Wl,-z,noexecstack \
        -Wl,-z,"$layout" -DSPR_ALLOW_FALLBACK -I. -Iblit -I"$dos/guest" -I"$dos/guest/gcc16" "$@" \
        "$here/guest/compare.c" blit/*.c "$dos/guest/gcc16/string.c" linux.o -o compare
    ./compare >OUT.TXT
}

if [ "$compiler" = linux ]; then
    quietly "$SPRC" runtime blit
    quietly nasm -f elf32 "$here/guest/linux.asm" -o linux.o
    native noseparate-code -DSPR_RUNS_386
    dos_said . "$(verdicts "the same" "wrong code")"
    native separate-code
    dos_said . "$(verdicts "wrong code" "wrong code")"
    exit
fi

dos_setup "$compiler"
dos_build COMPARE "$here/guest/compare.c" $planar -DSPR_ALLOW_FALLBACK
dos_queue . COMPARE
dos_run 60
case $bits in
32) dos_said . "$(verdicts "the same" "wrong code")" ;;
*) dos_said . "$(verdicts "wrong code" "the same")" ;;
esac
