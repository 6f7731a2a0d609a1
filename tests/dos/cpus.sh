#!/bin/sh
# cpus.sh FOLDER bcc: a bank for "386-real" opens on just those CPUs that can run it, in MAME. On
# each, fills and copies give the picture that they give in DOSBox.
target=vga MARK=0x500
. "$(dirname "$0")/../rig/mame.sh"
. "$rig/dos.sh"

dos_setup "$2"
hero="$samples/art/hero.png --cell 24x32 --count 1 --format code --pitch 100 --no-erase"
quietly "$SPRC" build -q $hero --cpu 386-real -o fast.h
quietly "$SPRC" build -q $hero --cpu 8086 -o plain.h
grep -q '&spr_vga_spans_386,' fast.h && ! grep -q '&spr_vga_spans,' fast.h &&
    ! grep -q '&spr_vga[a-z_]*386' plain.h || fail "a header links another CPU's routines"
dos_build CPUS "$here/guest/cpus.c"
dos_queue . CPUS
dos_run 60
picture=$(tail -n 2 OUT.TXT | tr -d '\r')

export PATH="$PATH:/usr/games"

# on MACHINE RESULT [NASM-OPTION]. The machine's ROMs are blank, but for barepc.asm.
on() {
    mkdir -p "roms/$1"
    mame -listroms "$1" | sed -n 's/  *\([0-9][0-9]*\) \(CRC\|BAD\|NO GOOD\).*/:\1/p' |
        while IFS=: read -r name bytes; do head -c "$bytes" /dev/zero >"roms/$1/$name"; done
    quietly nasm -f bin -DMARK=$MARK -I"$tests/../lib/blit/core/x86/" \
        ${3-} "$here/guest/barepc.asm" -o barepc.bin
    rm OUT.TXT
    run_mame "$1" 1 -autoboot_script "$here/barepc.lua" -seconds_to_run 10
    echo "$1 ${3-}"
    dos_said . "$2
$picture"
}

older="the bank needs a 386 or later: build it with --cpu 8086"
on pc "$older"     # an 8088
on pcv20 "$older"
on nimbus "$older" # a 186
on at "$older"     # a 286
on at386 "no error"
on at386 "no error" -DIOPL=3
on at386 "no error" -DIOPL=0
on at486 "no error"
