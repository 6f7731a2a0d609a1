# Builds DOS programs and runs them in DOSBox. The folder to work in becomes drive C:.
#
#     dos_setup bcc                  the blitter, as a library for that compiler
#     dos_build GAME game.c art.c    GAME.COM or GAME.EXE; takes .c, .asm, .o, -D and -I
#     dos_queue . GAME               as often as needed: a launch of DOSBox is the slow part
#     dos_run 60                     runs the queue, for at most 60 seconds
#
# A program's output goes to OUT.TXT in its folder, and its pictures to SHOTS.BIN (camera.asm).
# Any warning from a compiler is a failure.
. "$(dirname "$0")/../rig/common.sh"
work_in "$1"
dos=$tests/dos
drive=$PWD

# With $dos_large set before dos_setup, a program from bcc or gcc -m32 is an .EXE, whose code has a
# segment to itself. That of gcc -m16 can't be, so it is made as small as it can be.
squeezed="-ffunction-sections -fdata-sections -fomit-frame-pointer -mpreferred-stack-boundary=2"

make_exe() {
    mv "$1.COM" game.img
    quietly nasm -f bin -o "$1.EXE" "$tests/../samples/dos-game/exe.asm"
}

# Each compiler has three functions: SOURCE OBJECT FLAGS, LIBRARY OBJECTS, and PROGRAM OBJECTS.

# bcc shortens a branch only while that is in its output buffer, which by default also holds the
# source's text and paths. -C-t- leaves those out, so that a comment or a folder can't change the code.
bcc_compile() {
    source=$1 object=$2
    shift 2
    quietly bcc -Md -0 -ansi -O -C-t- "$@" -c "$source" -o "$object"
}
bcc_archive() { quietly ar86 rc "$@"; }
bcc_link() {
    program=$1
    shift
    quietly bcc -Md -o "$program.COM" "$@"
    [ -z "${dos_large-}" ] || make_exe "$program"
}

# gcc-ia16's tiny model is played by bcc, with code and data in one segment.
tiny_compile() {
    printf '#include "tiny.h"\n#include "%s"\n' "$1" >as_tiny.c
    shift
    bcc_compile as_tiny.c "$@"
}
tiny_archive() { bcc_archive "$@"; }
tiny_link() { bcc_link "$@" -i; }

# gcc with no C library: -m16, or -m32 in the part of DJGPP.
gcc_compile() {
    source=$1 object=$2
    shift 2
    quietly gcc $gcc_flags -march=i386 -Os -std=c89 -pedantic -Wall -Wextra -Wconversion -Wshadow \
        -ffreestanding -fno-pie -fno-stack-protector -fcf-protection=none \
        -fno-asynchronous-unwind-tables -I"$dos/guest/gcc16" "$@" -c "$source" -o "$object"
}
gcc_archive() { quietly ar rc "$@"; }
gcc_link() {
    program=$1
    shift
    quietly nasm -f elf32 "$dos/guest/$gcc_start/start.asm" -o start.o
    set -- start.o "$@"
    layout=gcc16/com.ld
    case ${dos_large:+$gcc_start} in
    flat) layout=flat/large.ld ;;
    gcc16) quietly ld -m elf_i386 -z noexecstack -r --gc-sections -e _start -o used.o "$@" && set -- used.o ;;
    esac
    quietly ld -m elf_i386 -z noexecstack -T "$dos/guest/$layout" -o "$program.COM" "$@"
    [ $layout = gcc16/com.ld ] || make_exe "$program"
}

use_gcc() {
    family=gcc gcc_start=$1 gcc_flags=$2 nasm_flags=-felf32 dos_room=30000
}

watcom_compile() {
    source=$1 object=$2
    shift 2
    quietly $watcom_cc -q -bt=dos -wx -ox -fr "$@" "$source" -fo="$object"
}
watcom_archive() { quietly wlib -q -n "$@"; }
watcom_link() {
    program=$1
    shift
    quietly wlink option quiet system $watcom_system name "$program.EXE" file { "$@" }
}

use_watcom() {
    family=watcom watcom_cc=$1 watcom_system=$2 nasm_flags="-fobj ${3-}"
    export PATH="$WATCOM/binl64:$WATCOM/binl:$PATH:$WATCOM/binw" INCLUDE="$WATCOM/h"
}

# Sets $objects to the compiled sources among the arguments; the others are flags.
compile_all() {
    objects=
    sources=
    for argument; do
        shift
        case $argument in
        -*) set -- "$@" "$argument" ;;
        *) sources="$sources$argument
" ;;
        esac
    done
    while read -r file; do
        name=${file##*/}
        name=${name%.*}.o
        case $file in
        '') continue ;;
        *.o) name=$file ;;
        *.asm) quietly nasm $nasm_flags "$@" "$file" -o "$name" ;;
        *) "${family}_compile" "$file" "$name" -I. -I"$dos/guest" -I"$drive/blit" "$@" ;;
        esac
        objects="$objects $name"
    done <<END
$sources
END
}

# dos_setup COMPILER. Sets $dos_room, the size of bank that a small program has room for, and
# $bits. The tests draw 8086 code from its fallback in 32 bits. The blitter gets any $blit_flags.
# It is a compact one if $COMPACT has words for `sprc runtime`, and files of dos/guest.
dos_setup() {
    bits=16
    case $1 in
    bcc) family=bcc nasm_flags=-fas86 dos_room=30000 ;;
    tiny) family=tiny nasm_flags=-fas86 dos_room=15000 ;;
    gcc16) use_gcc gcc16 "-m16 -DSPR_GCC16 ${dos_large:+$squeezed}" ;;
    flat) use_gcc flat "-m32 -D__DJGPP__=2 -D__MSDOS__ -DSPR_ALLOW_FALLBACK" && dos_room=31000 bits=32 ;;
    watcom-small) use_watcom "wcc -0 -ms" dos && dos_room=450000 ;;
    watcom-large) use_watcom "wcc -0 -ml" dos && dos_room=450000 ;;
    watcom-32) use_watcom "wcc386 -mf -DSPR_ALLOW_FALLBACK" causeway -DFLAT && dos_room=4000000 bits=32 ;;
    *) fail "unknown compiler: $1" ;;
    esac
    (cd "$dos/guest" && quietly "$SPRC" runtime "$drive/blit" ${COMPACT-})
    (
        cd blit
        [ "$family" != gcc ] || cp "$dos/guest/gcc16/string.c" .
        compile_all ./*.c "$dos/guest/machine.c" ${blit_flags-}
        "${family}_archive" blit.a $objects
    )
}

# dos_build PROGRAM SOURCE-OR-FLAG...
dos_build() {
    built=$1
    shift
    compile_all "$@"
    "${family}_link" "$built" $objects "$drive/blit/blit.a"
}

# dos_queue FOLDER COMMAND. The folder is relative to the drive, and its name fits DOS.
dos_queue() {
    printf 'cd \\%s\r\n%s > OUT.TXT\r\n' "$(echo "${1#.}" | tr / \\\\)" "$2" >>"$drive/QUEUE.BAT"
}

# dos_queue_both_screens PROGRAM SOURCE: builds and queues a program in the folders vga and modex,
# with -DVGA or -DMODEX, and with art.h from the spec on standard input. $dos_screens can name one.
dos_queue_both_screens() {
    cat >art.json
    for target in ${dos_screens-vga modex}; do
        (
            work_in $target
            quietly "$SPRC" build -q ../art.json --target $target -o art.h
            dos_build "$1" "$2" "-D$(echo $target | tr a-z A-Z)"
        )
        dos_queue $target "$1"
    done
}

# dos_run SECONDS [CYCLES]. DOSBox has no exit status to give, so judge the files that were written.
# $machine chooses a card other than the VGA, and then there is no camera.
dos_run() (
    cd "$drive"
    quietly nasm -f bin "$dos/guest/camera.asm" -o CAMERA.COM
    camera=CAMERA
    [ -z "${machine-}" ] || camera=rem
    printf 'exit\r\n' >>QUEUE.BAT
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout -s KILL "$1" env LD_PRELOAD="${film-}" dosbox \
        -conf "$dos/dosbox.conf" ${film:+-conf film.conf} -machine "${machine:-vgaonly}" \
        -c "config -set \"cpu cycles=fixed ${2:-200000}\"" \
        -c "mount c ." -c c: -c $camera -c QUEUE </dev/null >dosbox.log 2>&1 ||
        fail "DOSBox failed, or ran for more than $1 seconds: $(tail -n 5 dosbox.log)"
    rm QUEUE.BAT
)

# dos_film SECONDS [CYCLES]: the same, and FILM.BIN gets every new picture in the window (film.c).
dos_film() (
    cd "$drive"
    rm -f FILM.BIN
    film=./film.so
    quietly gcc -O2 -shared -fPIC -o $film "$dos/film.c"
    printf '[render]\nframeskip=0\n' >film.conf
    dos_run "$@"
)

# dos_said FOLDER TEXT: fails unless that is all that the folder's program printed.
dos_said() {
    [ "$(tr -d '\r' <"$1/OUT.TXT")" = "$2" ] || fail "$PWD/$1: expected
$2
but the program printed
$(cat "$1/OUT.TXT")"
}
