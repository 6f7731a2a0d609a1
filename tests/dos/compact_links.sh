#!/bin/sh
# compact_links.sh FOLDER COMPILER|host: every compact blitter builds, and lacks nothing that it uses.
#
# The sources for two requests are those of the one and those of the other. So a missing source shows
# where a name is asked for alone, and a clash of two sources where everything is asked for.
. "$(dirname "$0")/../rig/dos.sh"

COMPACT=spans dos_large=yes
if [ "$2" = host ]; then family=gcc gcc_flags=-m32; else dos_setup "$2"; fi
echo 'int main(void) { return 0; }' >main.c

# gcc's programs could not hold the larger ones, so there the symbols are read from one object.
link_all() {
    if [ $family = gcc ]; then
        compile_all -O0 "$1"/*.c
        quietly ld -m elf_i386 -z noexecstack -r $objects -o "$1.o"
        ! nm -u "$1.o" | grep spr_ || fail "those are missing with $request"
    else
        compile_all main.c "$1"/*.c
        "${family}_link" GAME $objects
    fi
}

defines() { nm -g --defined-only "$1.o" | grep -q " $2\$"; }

quietly "$SPRC" runtime whole
request="the whole blitter"
[ $family != gcc ] || link_all whole

quietly "$SPRC" runtime all vga modex cga ega spans code indexed mask xor 386-real \
    list fill find load pict erase pal split or pose level scene
[ "$(ls all | wc -l)" -le 12 ] || fail "too many files: $(ls all)"
! grep sprc_runtime_left_out all/*.h || fail "no word asks for those"
ls all/*.h | sed 's/.*/#include "&"/' >headers.c
compile_all headers.c all/*.c -Iall

names=$(cd whole && cat $(cd ../all && ls ./*.h) | tr -cs 'a-z0-9_' '\n' | grep '^spr_' | sort -u)
[ "$(echo "$names" | wc -l)" -gt 100 ] || fail "the headers' names were not found"
for request in $names; do
    case $request in
    spr_cga_* | spr_ega_* | spr_modex_*) screen=${request#spr_} screen=${screen%%_*} ;;
    *) screen=vga ;;
    esac
    echo "$request spr_${screen}_open" >game.c
    rm -rf one
    quietly "$SPRC" runtime one game.c xor
    ! grep -w "sprc_runtime_left_out_$request" one/*.h || fail "$request was left out"
    # Many names share their sources.
    kind=k$(cat one/*.c | cksum | tr ' ' _)
    [ -e "$kind" ] || { mv one "$kind" && link_all "$kind"; }
    if [ $family = gcc ] && defines whole "$request"; then
        defines "$kind" "$request" || fail "$request is not defined"
    fi
done
